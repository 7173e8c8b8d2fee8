# shellcheck shell=bash
# What scripts/build-android and scripts/build-ios share. Each defines `check`, `apply` and `build`,
# and then calls `main`.

DRY_RUN=
MISSING=

# Prints a command, and runs it unless this is a dry run.
step() {
  printf '+ %s\n' "$*"
  [[ -n $DRY_RUN ]] || "$@"
}

missing() { MISSING+="  - $*"$'\n'; }

tauri() { step npm run --silent tauri -- "$@"; }

# main PLATFORM PROJECT_FOLDER ARGUMENT...
main() {
  local platform=$1 project=$2
  shift 2
  case ${1-} in
    "") ;;
    --dry-run) DRY_RUN=1 ;;
    --apply)
      [[ ${2-} == /* && -d $2 ]] || die "--apply takes the absolute path of a generated project"
      apply "$2"
      return
      ;;
    *) usage_and_exit "$1" ;;
  esac

  check
  if [[ -n $MISSING ]]; then
    printf 'To build for %s, this machine lacks:\n%s' "$platform" "$MISSING" >&2
    [[ -n $DRY_RUN ]] || exit 1
  fi
  step need_rust
  step need_npm_packages
  # Generated afresh each time, so that it always follows Tauri's current templates.
  step rm -rf "$project"
  tauri "$platform" init --ci
  apply "$project"
  build "$project"
}
