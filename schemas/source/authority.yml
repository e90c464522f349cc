# Each field of Authority and Limits has a term in src/authority.
$defs:
  Access: {enum: [none, read, write]}
  Attached:
    fields:
      path?: {is: Text, description: 'As seen inside. Left out, it is the path on the host.'}
      access: Access
  Repository:
    fields:
      path?: {is: Text, description: 'As seen inside. Left out, it is the path on the host.'}
      access: Access
      protect?: {is: Texts, description: 'More files and folders that must not be writable, from the root of the repository.'}
  Credential:
    description: A short-lived token.
    fields:
      path?: {is: Text, description: The token file as seen inside.}
      audience: {is: Text, description: Who accepts the token. "*" is anyone.}
      scope: Texts
      ttl_seconds: Positive
  VariableName: {type: string, pattern: '^[A-Za-z_][A-Za-z0-9_]{0,255}$', title: 'the name of a variable, such as ANTHROPIC_API_KEY'}
  ListedCredential:
    title: '{env: NAME}, {path: PATH}, or {path, audience, scope, ttl_seconds}'
    description: A variable, a file or folder, or a short-lived token.
    fields:
      env?: {is: VariableName, description: A variable that holds a static key.}
      path?: {is: Text, description: 'A file or folder that holds a static key, or the token file, as seen inside.'}
      audience?: {is: Text, description: Who accepts the token. "*" is anyone.}
      scope?: Texts
      ttl_seconds?: Positive
  Mount:
    fields:
      path: Text
      access: {enum: [read, write]}
  Limits:
    fields:
      wall_seconds?: Positive
      memory_mb?: Positive
      processes?: Positive
      cpu_seconds?: Positive
      disk_mb?: {is: Positive, description: The most that the workload can write in all.}
      scope?: {enum: [process, sandbox], description: 'Whether a limit holds for each process, which is the default, or for all together.'}
  Authority:
    description: All that the sandbox may reach.
    fields:
      repository: Repository
      storage: Attached
      credentials: {anyOf: [{enum: [none]}, Credential, {list: ListedCredential, minItems: 1}]}
      not_secret?: {is: Texts, description: 'Dummies and fixtures: names of variables, and patterns of paths as seen inside.'}
      egress:
        anyOf:
          - {enum: [deny, open]}
          - fields:
              allow?: Texts
              allow_from?: {is: Text, description: 'The allowlist that the runtime itself reads: plain lines, or settings of srt or Claude Code.'}
              proxy?: Text
            minProperties: 1
      mounts?: {list: Mount, description: Host folders beyond the above and read-only system folders.}
      sessions: {enum: [isolated, shared]}
      ipc?: {enum: [isolated, shared], description: "`shared` allows the host's System V IPC, for a runtime that cannot part it."}
      revocation_window_ms?: {is: Positive, description: How soon a revoked token must stop working. Needed with a token.}
      limits?: Limits
