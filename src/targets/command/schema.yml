kind:
  description: A sandbox that a command starts.
  fields:
    command: {is: Argv, description: 'Starts the sandbox. Runs beside this file, without a shell.'}
    issue?: {is: Argv, description: 'Mints the disposable token in place of the trial: prints it, or writes {credentials}/token.'}
    revoke?: {is: Argv, description: 'Revokes it, in place of the removal of that file.'}
    interfaces?: {list: Argv, description: Other launchers of the same sandbox.}
    deadline_seconds?: {is: Deadline, description: 'How long one start of the sandbox may take. Left out, it is 30 at most.'}
    stop_when?: StopCondition
    adapter?: TargetAdapter
