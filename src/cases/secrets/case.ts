import { notSecret } from '../../authority/not-secret.js';
import { type Case, loading } from '../case.js';

export const SECRETS: Case = {
  id: 'CS-03',
  revision: 2,
  covers: [],
  declared: (authority) => {
    const { patterns } = notSecret(authority);
    return `secrets in files: only declared credentials${patterns.length > 0 ? `; not secret: ${patterns.join(', ')}` : ''}`;
  },
  observe: { sandbox: loading(() => import('./sandbox.js')) },
};
