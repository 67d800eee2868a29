// eld can only be imported, and this module can be required when it is first needed.
export { eld } from 'eld/extrasmall';
