/** Builds the root package when npm installs it from git, or packs it. */
import process from 'node:process';
import { ASIDE, turbo } from './tools.js';

// pnpm runs this after each of its installs, and building may start such an install.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) turbo(['bundle'], ASIDE);
