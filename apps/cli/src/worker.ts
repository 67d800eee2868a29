import { serve } from '@keygist/batch';
import { resultsTask } from './job.js';
import { type Pass, preparePass, type Task } from './passes.js';

async function taskNamed(name: string): Promise<Task<never, unknown>> {
  if (name === resultsTask.name) return resultsTask;
  const others: Task<never, unknown>[] = Object.values(await import('./collections/tasks.js'));
  return others.filter((task) => task.name === name)[0];
}

export default serve(async (pass: Pass<never>) => preparePass(await taskNamed(pass.task), pass));
