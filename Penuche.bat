@echo off
rem Double-click to start Penuche on Windows. Close the window to stop it.
title Penuche
cd /d "%~dp0"

for %%P in ("py -3" "python") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && (
        %%~P scripts\run %* || pause
        exit /b
    )
)

echo Penuche needs Python 3.11 or later, and this computer doesn't have it yet.
echo Press a key to open its download page. Install it, then double-click Penuche again.
pause >nul
start "" https://www.python.org/downloads/
