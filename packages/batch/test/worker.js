import { serve } from '../dist/index.js';

export default serve(({ fails }) => (items) => {
  if (fails) throw new Error('worker fault');
  return items.map((item) => ({ item, thread: 'worker' }));
});
