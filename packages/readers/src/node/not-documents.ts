import { extensionOf } from '../choose-format.js';

/** Office files that cannot be read are missing here: they are documents, so they get an error that says what to do. */
const EXTENSIONS = new Set(
  [
    'ai avif bmp eps gif heic heif icns ico jfif jpeg jpg png psd raw svg tif tiff webp xcf',
    'aac avi flac m4a m4v mid mkv mov mp3 mp4 mpeg mpg oga ogg ogv opus wav webm wma wmv',
    'eot otf ttc ttf woff woff2',
    '7z apk bz2 deb dmg iso jar rar rpm tar tgz whl xz zip zst',
    'a bin class dll dylib exe lnk node o obj pyc so wasm',
    'arrow avro crc db npy npz onnx parquet pickle pkl sqlite sqlite3',
    'css less sass scss map cjs cts js jsx mjs mts ts tsx astro svelte vue',
    'bat c cc cpp cs go h hpp java kt lua php pl ps1 py rb rs scala sh sql swift',
    'cfg conf gemspec ini lock pem plist properties toml tsbuildinfo webmanifest yaml yml',
  ].flatMap((line) => line.split(' ')),
);

const NAMES =
  /^(node_modules|(package(-lock)?|composer|[jt]sconfig(\.\w+)?)\.json|makefile|dockerfile|gemfile|_success)$/i;

/** Pictures, sound, archives, programs, and their sources and settings. */
export function isNoDocument(name: string): boolean {
  return EXTENSIONS.has(extensionOf(name)) || NAMES.test(name);
}
