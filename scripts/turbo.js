/** Runs the turbo tasks that the arguments name, without turbo's telemetry. */
import process from 'node:process';
import { turbo } from './pnpm.js';

turbo(process.argv.slice(2), 'inherit');
