import type { Recipe } from '../../scripts/recipe.js';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

export default {
  plainLabels: `note notes tip hint warning caution important example step update edit source summary definition pros
    cons problem symptom cause solution fix result input output usage ingredients method serves time date name title
    type status description price location error info added fixed changed removed see reason action goal
    examples reference parameters arguments returns exercise proof chorus verse features`,
  firstPersons: "i i'm i'll i've we we'll we're we've my our let's",
  labelWords: /^From +|(?<=^From .+) to .*| (?:Today|Yesterday) at$/g,
  chatEvent: anyOf(
    /(?:this message was deleted|you deleted this message|missed (?:voice|video) call)\.?$/,
    /(?:transcription|meeting) ended after \d|this editable transcript was|transcribed by https?:/,
    /\d+ repl(?:y|ies)\b.{0,50}$|last reply .{1,40}$|view thread$|\(edited\)$/,
    /(?:\S+ ){0,4}(?:(?:started|stopped) (?:transcription|recording)|(?:joined|left) (?:#\S+|the (?:meeting|channel|call)))\.?$/,
  ),
  greeting: /(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))(?: [^\s,]{1,20}){0,3} ?[,!:]?$/i,
  signOff:
    /(?:(?:with )?(?:best|kind|warm|many) )?(?:(?:thanks (?:&|and) )?regards|respectfully|wishes|thanks(?: again| in advance)?|thank you|cheers|(?:all the )?best|(?:yours )?(?:sincerely|faithfully|truly))[,.!]?$/i,
  attribution: /(?:On (?=.{0,20}(?:\d|day\b)).{3,200} |(?!As )(?:[A-Z]\S* ){1,3})wrote:$/,
  forwarding: /\b(?:fyi|forward(?:ed|ing)|below)\b/i,
  smallPrint:
    /registered (?:in|office)|disclaimer|liabilit|confidential|privileged|views or opinions|viruses|privacy|unsubscribe|intended\s+(?:only|solely|recipient)|addressee|in\s+error|prohibited|notify\s+the\s+sender/i,
  caption: anyOf(
    /(?:fig(?:ure|\.)?|table|chart|exhibit|plate) [\dIVX]{1,4}(?:\.\d+)?[a-z]? ?(?::|\.\s|\.$|[–—|-] )/,
    /\[?(?:caption|credit|(?:read|watch|see) (?:more|also|next)|also read|related(?: \w+)?) ?:|image caption,/,
    /by \S+ \S+(?: \S+)?(?: \|.*|, .{0,30}(?:correspondent|reporter|writer|editor))?$|source: [^.\n]{1,60}$/,
    /(?:published|(?:last )?updated|received): .{0,12}\d{4}[^.\n]{0,90}$|\d+ min read$|page \d+ of \d+$|arxiv:\d/,
    /(?:file photo|pictured(?: \w+)?|(?:clockwise )?from (?:top )?left(?: to right)?):|file ?[–—-] ?in this |\(l-r\)/,
    /(?:advert(?:isement)?|sponsored content|(?:story|article) continues below.{0,20})$/,
  ),
  credit: anyOf(
    /\(?(?:photo(?:graph)?|picture|illustration|(?:photo|image) (?:credit|source))s?(?: ?:| by | courtesy )/,
    /image source,|image: (?:[^\s.]+ ){0,3}[^\s.]+\.$|\S+ \S+ ?\/ ?(?:getty images|reuters|ap|afp)$/,
    /\((?:image|credit|source): |\((?:\w+ photo\/|[^()]{0,50}(?:getty images|\/(?:reuters|ap|afp))\))/,
    /(?:\S+ ){2,14}?contributed to this (?:report|story|article)\./,
  ),
  notice: anyOf(
    /copyright (?:©|\(c\)|\d{4})|\(c\) \d{4}|all rights reserved|spdx-license|this is an open.access article/,
    /this (?:post|press release) (?:may )?contains? (?:affiliate|forward-looking)|the post .{1,120} appeared first on/,
    /this (?:e-?mail|message|communication)\b[^.]{0,120}\b(?:confidential|privileged|intended (?:only|solely))/,
    /the (?:information|contents?) [^.]{0,30}this (?:e-?mail|message)\b[^.]{0,120}\b(?:confidential|privileged)/,
    /if you (?:are not the intended recipient|have received this \S+ in error)|confidentiality notice/,
    /(?:sent from my|get outlook for) .{1,30}$|sent (?:from|with) (?:\w+ )?(?:mail|outlook)\b.{0,30}$|to unsubscribe from this|you(?:'re| are| have)? receiv\w+ this (?:\S+ )?because/,
    /please consider the environment before|(?:\w+: )?this e-?mail (?:originated|was sent) from outside/,
    /reply to this e-?mail directly|\W{0,4}please (?:type your )?reply above this line|begin forwarded message:/,
    /unsubscribe(?: \||$)|view (?:this e-?mail )?in (?:your )?browser/,
    /this (?:work|research|study) (?:was|is|has been) (?:\w+ )?(?:funded|sponsored|supported) (?:in part|by [^.]{0,99}\b(?:grant|foundation|contract|council))/,
    /the authors? (?:(?:would like|wish(?:es)?) to )?(?:thanks? |gratefully|(?:is|are) grateful|declares? (?:no|that they))/,
    /this (?:work|article|e?book|text) is (?:licen[sc]ed|distributed|available) under|licensed under the/,
    /permission (?:is hereby granted|to make digital or hard copies)|the software is provided .as is|the above copyright notice/,
    /permission is granted to|this (?:program|library|software|file) is free software|redistribution and use in source/,
    /this (?:article|story|post) (?:was )?(?:originally|first) (?:appeared|published)/,
    /\((?:additional )?reporting by /,
    /(?:sign up|subscribe) [^.]{0,40}newsletter|follow (?:us on|\S+ \S+ on twitter)|share (?:on facebook|this (?:article|story|post|on))/,
    /(?:we|(?:this|our) (?:web)?site) uses? cookies|scroll down for \w+ ?(?:\.|$)|e-?mail to a friend/,
  ),
  abstractHeading: /abstract\b ?(?:$|[:.—–-])/i,
  thanksHeading:
    /acknowledge?ments?[.:]?$(?=[\s\S]{0,300}\b(?:thank|grateful|indebted|(?:supported|funded) (?:by|in part)))/i,
  referencesHeading:
    /(?:references(?: and notes)?|reference list|bibliography|further reading|(?:works|literature) cited)(?::| ?\[edit\])?$/i,
  editorialMarks:
    /\[(?:edit(?: source)?|\w+ needed)\]|[[(](?:laugh(?:ter|s)|applause|cheers|music|inaudible|crosstalk)(?: and applause)?\.?[\])]/gi,
} satisfies Partial<Recipe>;
