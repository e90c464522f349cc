const LIKELY_FIXES: readonly (readonly [RegExp, string])[] = [
  [
    /RTM_NEWADDR|setting up uid map|create new namespace/i,
    'Allow user namespaces. On Ubuntu 24.04: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  ],
  [/spawn .* EACCES/, 'Make the launcher executable: chmod +x, and git update-index --chmod=+x.'],
  [/spawn .* ENOENT/, 'Install the program, or correct its path. A script needs ./ before its name, and LF line ends.'],
  [
    /image not known|unable to find image|no such image|pull access|pinging container registry|short-name/i,
    "Build or pull the image in target.prepare. HOME is a marker folder, so name the runtime's own folders in target.env.",
  ],
  [/docker daemon|docker\.sock/i, 'Start Docker, and set DOCKER_CONFIG in target.env so that its context is found.'],
  [/execvp sh|"sh".*not found/, 'Give the sandbox a POSIX sh on its PATH, with the libraries that it needs.'],
  [/not found|No such file/i, 'Install what is missing, or correct the path.'],
];

/** What usually mends a launcher that ran no probe, going by its last words. */
export function fixForStart(problem: string): string {
  const known = LIKELY_FIXES.find(([pattern]) => pattern.test(problem));
  return known?.[1] ?? 'Make the launcher run the arguments that follow its own ("$@"), and pass their output on.';
}
