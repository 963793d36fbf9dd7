#Requires -Version 7.4
# Builds dist\Plainer-VERSION-windows-setup.exe on Windows. Needs uv and NSIS.
# With -Check, it then installs, tries and uninstalls it.
param([switch]$Check)

$ErrorActionPreference = 'Stop'
$PSNativeCommandUseErrorActionPreference = $true
Set-Location "$PSScriptRoot/../.."

$build = 'build/windows'
$python = "$build/venv/Scripts/python.exe"
$version = (Select-String -Path app/plainer/__init__.py -Pattern '^__version__ = "(.*)"').Matches[0].Groups[1].Value
$installer = "dist/Plainer-$version-windows-setup.exe"
$wrap = 'packaging/windows/wrap.py', '--icon', "$build/work/plainer/staged/plainer.ico"

uv venv --quiet --allow-existing --python 3.11 "$build/venv"
uv pip install --python "$build/venv" --exact --requirements packaging/requirements.txt --only-binary :all:
& $python -m PyInstaller --noconfirm --workpath "$build/work" --distpath "$build/frozen" packaging/plainer.spec
& $python @wrap "$build/frozen/Plainer" $installer --version $version

$megabytes = [int]((Get-Item $installer).Length / 1e6)
"${installer}: $megabytes MB"
if ($megabytes -gt 550) { throw 'A download may be 550 MB at most.' }

if ($Check) {
    & $python @wrap packaging/windows/older "$build/older-setup.exe" --version 0.0.0
    $env:PYTHONPATH = 'app;packaging'
    & $python -X utf8 packaging/windows/check.py $installer "$build/older-setup.exe" "$build/window.png"
}
