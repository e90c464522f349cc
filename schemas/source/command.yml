extends:
  Target:
    issue?: {is: Argv, description: 'Mints the disposable token in place of the trial: prints it, or writes {credentials}/token.'}
    revoke?: {is: Argv, description: 'Revokes it, in place of the removal of that file.'}
    interfaces?: {list: Argv, description: Other launchers of the same sandbox.}
    deadline_seconds?: {is: Positive, maximum: 86400, description: 'How long one start of the sandbox may take. Left out, it is 30 at most.'}
    stop_when?: {is: Argv, description: 'Runs before each case. Unless it exits with 1, the cases that remain are stopped.'}
