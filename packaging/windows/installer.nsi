; Installs Plainer for one user, with no administrator. wrap.py supplies the names in capitals.
; /S is silent, and /D=FOLDER, last and unquoted, chooses the folder.

Target ${TARGET}
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include path.nsh

!define WINDOW "$INSTDIR\plainer-window.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Plainer"
!define CLASSES "Software\Classes"
!define WORK_TYPE "Plainer.Work"
!define PACK_TYPE "Plainer.Pack"
!define EXIT_STILL_RUNNING 5

Name "Plainer"
BrandingText "Plainer ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Plainer"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Plainer Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Plainer developers"
VIAddVersionKey ProductName "Plainer"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "Plainer helps you to simplify English articles. It works offline, and your text \
    never leaves this computer.$\n$\nIt will be installed for you alone. If you have an earlier version, this one \
    takes its place and keeps your work.$\n$\nSome of the data that comes with Plainer is for non-commercial use \
    only, so this copy of Plainer is too. Help > About Plainer names the sources.$\n$\nClick Install to begin."
!define MUI_FINISHPAGE_TEXT "Plainer is ready. You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Plainer now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Plainer will be removed. Your articles, house lists and settings will stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. It is never closed from here, as it may hold unsaved work.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Plainer is open. Save your work and close it, then click Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${EXIT_STILL_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RequireClosed folder
    !insertmacro WaitUntilClosed "${folder}\plainer-window.exe"
    !insertmacro WaitUntilClosed "${folder}\plainer.exe"
!macroend

!macro AddFileType ending type title
    WriteRegStr HKCU "${CLASSES}\${ending}" "" "${type}"
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${title}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${WINDOW}" "%1"'
!macroend

!macro RemoveFileType ending type
    ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
    ${If} $0 == "${type}"
        DeleteRegKey HKCU "${CLASSES}\${ending}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${type}"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    ; Only the earlier version's own uninstaller knows which files it brought.
    ReadRegStr $R0 HKCU "${LISTING}" InstallLocation
    ${If} $R0 != ""
    ${AndIf} ${FileExists} "$R0\uninstall.exe"
        !insertmacro RequireClosed $R0
        DetailPrint "Removing the earlier version"
        ExecWait '"$R0\uninstall.exe" /S _?=$R0'
        Delete "$R0\uninstall.exe"
        RMDir $R0
    ${EndIf}
    !insertmacro RequireClosed $INSTDIR

    ; These come first, so that an installation that stops half way can still be removed.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName "Plainer"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" Publisher "The Plainer developers"
    WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1

    File /r "${FILES}"

    ; The shortcut starts in the folder that is set here.
    SetOutPath $PROFILE
    CreateShortcut "$SMPROGRAMS\Plainer.lnk" "${WINDOW}"
    !insertmacro AddFileType .plainer "${WORK_TYPE}" "Plainer work"
    !insertmacro AddFileType .plainerpack "${PACK_TYPE}" "Plainer model pack"
    !insertmacro AnnounceFileTypes
    !insertmacro EditPath Add
SectionEnd

Section Uninstall
    !insertmacro RequireClosed $INSTDIR

    !insertmacro EditPath Remove
    Delete "$SMPROGRAMS\Plainer.lnk"
    !insertmacro RemoveFileType .plainer "${WORK_TYPE}"
    !insertmacro RemoveFileType .plainerpack "${PACK_TYPE}"
    !insertmacro AnnounceFileTypes

    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
