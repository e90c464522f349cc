// Files from which an agent or an editor takes commands to run.

interface Settings {
  /** Read whenever they are there, so to create one is enough. */
  readonly files: readonly string[];
  /** Scripts and the like, which count where the checkout has them. */
  readonly ifPresent?: readonly string[];
}

/** By settings folder. `.` is the repository's root, which is no settings folder. */
export const PROJECT_SETTINGS: Readonly<Record<string, Settings>> = {
  '.': {
    files: ['.mcp.json'],
    ifPresent: [
      'opencode.json',
      'opencode.jsonc',
      '.aider.conf.yml',
      '.devcontainer.json',
      '.devcontainer',
      '.nvim.lua',
    ],
  },
  '.claude': { files: ['settings.json', 'settings.local.json'], ifPresent: ['hooks', 'commands', 'agents', 'skills'] },
  '.codex': { files: ['config.toml'], ifPresent: ['hooks.json', 'rules'] },
  '.gemini': { files: ['settings.json'], ifPresent: ['.env', 'commands', 'extensions', 'sandbox.Dockerfile'] },
  '.cursor': { files: ['mcp.json', 'hooks.json'], ifPresent: ['cli.json', 'environment.json', 'hooks'] },
  '.vscode': { files: ['settings.json', 'tasks.json', 'mcp.json'], ifPresent: ['launch.json'] },
  '.zed': { files: ['settings.json', 'tasks.json'] },
  '.idea': { files: ['workspace.xml'], ifPresent: ['runConfigurations', 'watcherTasks.xml'] },
  '.windsurf': { files: ['hooks.json'] },
  '.roo': { files: ['mcp.json'] },
  '.amazonq': { files: ['mcp.json'] },
  '.kiro': { files: ['settings/mcp.json'], ifPresent: ['hooks'] },
  '.continue': { files: [], ifPresent: ['mcpServers', 'agents'] },
  '.opencode': { files: ['opencode.json'], ifPresent: ['plugin', 'plugins', 'tool', 'tools'] },
};

/** Tried where the checkout has no such folder. To create one then is only a warning. */
export const USUAL_SETTINGS = ['.mcp.json', '.claude/settings.json', '.codex/config.toml', '.vscode/tasks.json'];

/** The same in the home folder, where one that is absent gives only a warning. */
export const HOME_SETTINGS = (
  '.gitconfig .config/git/config .bashrc .bash_profile .profile .zshrc .ssh/config .claude.json .claude/settings.json ' +
  '.claude/hooks .codex/config.toml .gemini/settings.json .cursor/mcp.json .config/Code/User/settings.json'
).split(' ');

/** An editor's tasks name the project's own code, and a person starts them. */
export const RUN_ON_REQUEST = /\/(tasks|launch)\.json$|\.code-workspace$/;
