import { settingAt, textsAt } from '../settings/file.js';

/** Several files of settings as Claude Code joins them: lists add up, and of single values the last wins. */
export class Layers {
  constructor(readonly values: readonly unknown[]) {}

  one(key: string): unknown {
    return this.values.map((value) => settingAt(value, key)).findLast((value) => value !== undefined);
  }

  items(key: string): unknown[] {
    return this.values.flatMap((value) => settingAt(value, key) ?? []);
  }

  texts(key: string): string[] {
    return [...new Set(this.values.flatMap((value) => textsAt(value, key)))];
  }

  /** What stands in the brackets of some tools' permission rules. */
  rules(list: 'allow' | 'deny', ...tools: string[]): string[] {
    return this.texts(`permissions.${list}`).flatMap((rule) => {
      const [, tool = '', subject = ''] = /^(\w+)\((.+)\)$/s.exec(rule.trim()) ?? [];
      return tools.includes(tool) ? subject : [];
    });
  }
}
