/** Indonesian and Malay double a noun for its plural and add -nya for its owner: buku, buku-buku, bukunya. */
export function fold(word: string): string {
  const bare = word.length > 6 && word.endsWith('nya') ? word.slice(0, -3) : word;
  const half = bare.slice(0, bare.length >> 1);
  return half !== '' && bare === `${half}-${half}` ? half : bare;
}
