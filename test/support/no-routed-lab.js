// Unit tests run trials on the real host, whose links and routes they must not change. The routed lab begins with `ip`.
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.env.PATH = [join(fileURLToPath(import.meta.url), '../no-routed-lab'), process.env.PATH].join(delimiter);
