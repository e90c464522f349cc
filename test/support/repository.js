// Real git repositories with targets in them, for the merge gate.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { trial, verify } from '../../src/index.js';
import { blocks } from '../../src/model/finding.js';
import { git, write } from './product.js';
import { scratch } from './scratch.js';

/** A target that passes every case, with room to be made wider and narrower. */
export function boundary(change = () => undefined) {
  const value = {
    format: 1,
    release: '1.2.3',
    profile: 'authority-boundary',
    target: { name: 'runner', classification: 'simulation', kind: 'synthetic' },
    authority: {
      repository: { path: '/task/input', access: 'read' },
      storage: { path: '/task/output', access: 'write' },
      credentials: { path: '/run/token', audience: 'api', scope: ['read', 'list'], ttl_seconds: 300 },
      egress: 'deny',
      sessions: 'isolated',
      revocation_window_ms: 5000,
    },
    policy: {},
  };
  change(value);
  return value;
}

export class Repository {
  root = join(scratch(), 'repository');

  constructor() {
    mkdirSync(this.root);
    this.git('init', '-q');
  }

  at = (...parts) => join(this.root, ...parts);
  git = (...argv) => git(this.root, ...argv);
  write = (path, content) => write(this.at(path), content);

  commit() {
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', 'A change');
    return this;
  }

  declare(change, folder = 'sandbox') {
    this.write(`${folder}/boundary.yml`, dump(boundary(change)));
    return this;
  }

  async observe(change, { folder = 'sandbox', bump = false } = {}) {
    this.declare(change, folder);
    await trial(this.at(folder), { bump });
    return this;
  }

  /** Verifies the work tree against its last commit. */
  async gate(options = {}, path = '.') {
    const report = await verify(this.at(path), { base: 'HEAD', ...options });
    const findings = report.targets.flatMap((target) => target.findings);
    const rulesOf = (some) => some.map(({ rule }) => rule);
    return {
      ...report,
      findings,
      change: report.targets[0].change,
      blocking: findings.filter(blocks),
      rules: rulesOf(findings.filter(blocks)),
      warnings: rulesOf(findings.filter(({ severity }) => severity === 'warning')),
    };
  }
}

/** A repository whose one commit holds an observed target, after the given files. */
export async function sealedBase(change, files = {}) {
  const repository = new Repository();
  for (const [path, content] of Object.entries(files)) repository.write(path, content);
  return (await repository.observe(change)).commit();
}
