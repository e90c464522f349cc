import { createHash } from 'node:crypto';

export function shortDigest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** A name that every file system and the artifact service accept, even where case is ignored. */
export function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['target'];
  const slug = words.join('-').slice(0, 64);
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-target` : slug;
}

/** Differs for different names, so that jobs which cannot see each other's targets do not collide. */
export function distinctSlugOf(name: string): string {
  const slug = slugOf(name);
  return slug === name ? slug : `${slug}-${shortDigest(name)}`;
}

/** The slug, numbered if it is taken. */
export function claim(slug: string, taken: Set<string>): string {
  let free = slug;
  for (let count = 2; taken.has(free); count++) free = `${slug}-${count}`;
  taken.add(free);
  return free;
}
