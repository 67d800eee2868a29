/** Builds the root package when npm installs it from git, or packs it. */
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { ASIDE, ROOT, turbo } from './pnpm.js';

const { env, platform } = process;

/**
 * npm prepares a git dependency with a nested `npm install` in a temporary clone. That inherits `--global`, and so puts a
 * link to the clone where the package belongs. npm would then unpack through the link, delete the clone, and report
 * success. This puts a folder back. Any dependencies unpacked there are gone by now, so the root package has none.
 * @returns {void}
 */
function undoLinkToTemporaryClone() {
  if (!env._PACOTE_NO_PREPARE_ || !env.npm_config_global_prefix) return;
  const place = join(env.npm_config_global_prefix, platform === 'win32' ? '' : 'lib', 'node_modules/keygist');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== ROOT) return;
  unlinkSync(place);
  mkdirSync(place);
}

// pnpm runs this after each of its installs, and building may start such an install.
if (!env.npm_config_user_agent?.startsWith('pnpm/')) {
  undoLinkToTemporaryClone();
  turbo(['bundle'], ASIDE);
}
