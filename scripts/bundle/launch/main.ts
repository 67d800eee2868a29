#!/usr/bin/env node
import { compile, load } from './program.js';

void load(compile(__dirname), __dirname, require).main();
