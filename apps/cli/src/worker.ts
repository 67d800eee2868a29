import { serve } from '@keygist/batch';
import { prepareJob } from './job.js';

export default serve(prepareJob);
