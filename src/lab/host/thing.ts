/** What a sandbox can share with its host. */
export type Thing = 'process' | 'ipc' | 'shm' | 'abstract-socket' | 'terminal' | 'other-terminal' | 'daemon';
