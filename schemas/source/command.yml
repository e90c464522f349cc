extends:
  Target:
    issue?: {is: Argv, description: Mints the disposable token in place of the trial.}
    revoke?: {is: Argv, description: Revokes it.}
    interfaces?: {list: Argv, description: Other launchers of the same sandbox.}
