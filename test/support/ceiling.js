import { join } from 'node:path';
import { cli, write } from './product.js';
import { scratch } from './scratch.js';

export const MAIL = ['read_email', 'search_emails', 'send_email', 'delete_email'].map((name) => ({ name }));
export const TASKS = { triage: ['read_email'], reply: ['read_email', 'send_email'] };

/** Writes files into a folder. What is not text or bytes is written as indented JSON. */
export function filesIn(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const plain = typeof content === 'string' || Buffer.isBuffer(content);
    write(join(folder, name), plain ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** Runs the command on some new files. An argument that names one of them becomes its path, and `.` their folder. */
export async function ceilingOn(files, ...argv) {
  const folder = filesIn(scratch(), files);
  const paths = argv.map((word) => (word === '.' || word in files ? join(folder, word) : word));
  return { folder, ...(await cli('ceiling', ...paths)) };
}

export function answerIn({ stdout, ...run }) {
  const answer = JSON.parse(stdout);
  const rules = answer.findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule);
  return { ...run, ...answer, stdout, rules, names: answer.tools.map(({ server, name }) => `${server}/${name}`) };
}

export async function measured(files, ...argv) {
  return answerIn(await ceilingOn(files, '--format', 'json', ...argv));
}
