import { compile, load } from './program.js';

const worker = load(compile(__dirname), __dirname, require).worker();

export default async (task: unknown): Promise<unknown> => (await worker).default(task);
