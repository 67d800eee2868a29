declare module '@nlpjs/lang-*' {
  const Stemmer: new () => import('./nlpjs.js').SnowballProgram;
  export default Stemmer;
}
