@echo off
rem Double-click to start Penuche on Windows. Close the window to stop it.
setlocal
title Penuche
cd /d "%~dp0"

set "LAUNCHER=py -3"
%LAUNCHER% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto run
set "LAUNCHER=python"
%LAUNCHER% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto run

echo Penuche needs Python 3.11 or later, and this computer doesn't have it yet.
echo Press a key to open its download page. Install it, then double-click Penuche again.
pause >nul
start "" https://www.python.org/downloads/
exit /b 1

:run
%LAUNCHER% scripts\run %*
set "STATUS=%errorlevel%"
if %STATUS% neq 0 pause
exit /b %STATUS%
