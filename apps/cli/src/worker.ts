import { serve } from '@keygist/batch';
import { resultsTask } from './job.js';
import { type Pass, preparePass, type Task } from './passes.js';

async function taskNamed(name: string): Promise<Task<never, unknown>> {
  if (name === resultsTask.name) return resultsTask;
  const exported: object[] = Object.values(await import('./collections/tasks.js'));
  return exported.find((task) => 'prepare' in task && 'name' in task && task.name === name) as Task<never, unknown>;
}

export default serve(async (pass: Pass<never>) => preparePass(await taskNamed(pass.task), pass));
