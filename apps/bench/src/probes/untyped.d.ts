declare module 'rake-modified' {
  const exported: { default(text: string): Record<string, number> };
  export default exported;
}
