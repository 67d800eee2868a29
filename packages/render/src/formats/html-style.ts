/**
 * With no script, each rank needs a rule to light its keyword while the reader points at it or steps through it.
 * Each looks only in the list or in one block, as hundreds that searched a whole book would take seconds.
 */
export function lighting(from: number, to: number): string {
  const rule = (rank: number): string =>
    `.side:has(.k${rank}:is(:hover, :focus)) + * .k${rank}, p:has(.k${rank}:target) .k${rank} { background: var(--lit); }`;
  return Array.from({ length: to - from }, (_, at) => rule(from + at)).join('\n');
}

/** The ranks that every page's head has rules for. A document with more brings its own. */
export const LIT_RANKS = 20;

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f3f4f6; --card: #fff; --ink: #1c2128; --faint: #505a65; --line: #dde1e6; --link: #1f4fc4;
  --keyword: #ffecb3; --lit: #ffab1a; --summary: #e0eeff; --bar: #e59a0c; --error: #b42318;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101317; --card: #1a1f26; --ink: #eef0f3; --faint: #b7c0ca; --line: #323a45; --link: #9dbbff;
    --keyword: #4d3e12; --lit: #a04f00; --summary: #1c3554; --error: #ff9b8f;
  }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
main { --inset: 2rem; max-width: 68rem; margin: 0 auto; padding: 0 1rem 3rem; overflow-wrap: anywhere; }
h1 { margin: 1.25rem 0 0; font-size: 1.5rem; }
h3 { margin: 0 0 0.5rem; color: var(--faint); font-size: 0.8rem; letter-spacing: 0.06em; text-transform: uppercase; }
p { margin: 0; }
ol { margin: 0; padding: 0; list-style: none; }
a { color: var(--link); outline-offset: -2px; }
.note, .figure { color: var(--faint); font-size: 0.9rem; }
.figure { font-variant-numeric: tabular-nums; white-space: nowrap; }
.error { color: var(--error); }
.bar { display: block; height: 5px; background: var(--bar); border-radius: 3px; }

main > :is(article, section, nav) {
  margin: 1rem 0; padding: 0 var(--inset) 1.25rem;
  background: var(--card); border: 1px solid var(--line); border-radius: 10px;
}
article + article { contain-intrinsic-height: auto 50rem; }
article + article:not(:target, :has(:target)) { content-visibility: auto; }
header {
  position: sticky; top: 0; z-index: 1; display: flex; align-items: center; gap: 1rem; height: 3rem; margin-bottom: 0.75rem;
  background: var(--card); border-bottom: 1px solid var(--line);
}
h2 { flex: 1; margin: 0; font-size: 1.15rem; }
h2, h2 a, article h2 bdi { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; text-align: left; }
header a { line-height: 44px; white-space: nowrap; }
h2 a, .sentences a, .keywords a { color: inherit; text-decoration: none; }
.facts { margin: -0.25rem 0 1rem; }

.findings { display: grid; gap: 1.5rem 2.5rem; grid-template: auto 1fr / minmax(0, 1fr) 19rem; }
.findings > * { grid-column: 1; }
.side { grid-area: 1 / 2 / 3; position: sticky; top: 4rem; align-self: start; max-height: calc(100vh - 5rem); overflow-y: auto; }
.keywords { margin-top: 0.4rem; }
.keywords a {
  display: grid; grid-template-columns: 1fr auto minmax(2.8rem, auto); align-content: center; gap: 0.2rem 0.6rem;
  min-height: 44px; padding: 0.3rem 0.4rem; border-radius: 5px;
}
.keywords a:is(:hover, :focus) { background: var(--keyword); }
.keywords bdi { justify-self: start; }
.keywords .figure { text-align: end; }
.keywords .bar { grid-column: 1 / -1; }
.sentences li { margin-bottom: 0.5rem; padding: 0 0.75rem; border-radius: 6px; background: var(--summary); }
.sentences p { padding: 0.65rem 0; }
.sentences .note { padding-top: 0; }
.sentences a { display: block; margin: -0.65rem 0; padding: 0.65rem 0; }
.sentences a:hover { text-decoration: underline; }

.title { margin-bottom: 1rem; font: 700 1.5rem/1.3 Georgia, serif; }
.text { font: 1.06rem/1.7 Georgia, serif; white-space: pre-wrap; }
.text p + p { contain-intrinsic-height: auto 90em; }
.text p + p:not(:has(:target)) { content-visibility: auto; }
mark { background: var(--keyword); color: inherit; }
.summary { background: var(--summary); padding: 0.2em 0; }
.summary, mark a, .index li { scroll-margin-top: 35vh; }
.summary:target, mark:has(:target) { box-shadow: 0 3px var(--link); }
mark a:not(:target) { display: none; }
mark a::after {
  content: attr(aria-label); position: fixed; z-index: 2; bottom: 1rem; left: 50%; translate: -50%; direction: ltr;
  padding: 0 1.5rem; border-radius: 22px; background: var(--link); color: var(--card);
  font: 600 15px/44px system-ui, sans-serif; white-space: nowrap;
}
${lighting(0, LIT_RANKS)}
summary { padding: 0.7rem 0; color: var(--link); cursor: pointer; }

.topics { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); gap: 0.9rem 2.5rem; }
.topics li { display: grid; grid-template-columns: 1fr auto; align-content: start; gap: 0.2rem 1rem; }
.topics :is(.track, .note) { grid-column: 1 / -1; }
.track { background: var(--line); border-radius: 3px; }
.track .bar { height: 8px; }
.index li { display: grid; grid-template-columns: 2fr 3fr; align-items: baseline; gap: 0 1.5rem; border-bottom: 1px solid var(--line); }
.index li:last-child { border: 0; }
.index li:target { background: var(--summary); }
.index a { padding: 0.35rem 0; }

@media (max-width: 46rem), print {
  main { --inset: 1rem; padding-inline: 0.5rem; }
  .findings, .index li { grid-template: none / minmax(0, 1fr); }
  .side { grid-area: auto; position: static; max-height: 32rem; }
  .index a { min-height: 44px; padding: 0.7rem 0; }
  .index a + * { margin: -0.5rem 0 0.5rem; pointer-events: none; }
}
@media print {
  header { position: static; }
  .side { max-height: none; }
  mark a::after { content: none; }
}
`;
