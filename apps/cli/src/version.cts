// A bundler follows this call and takes the manifest in, where a path read at run time would break.
declare const require: (path: string) => { version: string };

export const { version } = require('../package.json');
