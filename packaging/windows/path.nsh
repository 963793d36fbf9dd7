; Adds $INSTDIR to the user's Path, or removes it.
; An NSIS string holds 1,024 characters and would cut a long Path short, so the value stays in a buffer.

!include LogicLib.nsh
!include WinMessages.nsh

!define CURRENT_USER 0x80000001
!define UNEXPANDED_TEXT 0x10000006 ; RRF_NOEXPAND | RRF_RT_REG_EXPAND_SZ | RRF_RT_REG_SZ
!define EXPANDABLE_TEXT 2 ; REG_EXPAND_SZ
!define NOT_FOUND 2

; $0 is the buffer, which has a semicolon before and after every folder. $1 points past the first of them.
; $2 points to the semicolon before our folder, or is 0.
!macro EditPath change
    System::Alloc 131072
    Pop $0
    IntPtrOp $1 $0 + 2
    System::Call 'kernel32::lstrcpyW(p r0, w ";")'
    System::Call 'advapi32::RegGetValueW(p ${CURRENT_USER}, w "Environment", w "Path", i ${UNEXPANDED_TEXT}, \
        p 0, p r1, *i 65536) i .r3'
    ${If} $3 = 0
    ${OrIf} $3 = ${NOT_FOUND}
        System::Call "kernel32::lstrlenW(p r1) i .r3"
        ${If} $3 > 0
            System::Call 'kernel32::lstrcatW(p r0, w ";")'
        ${EndIf}
        StrCpy $3 ";$INSTDIR;"
        System::Call "shlwapi::StrStrIW(p r0, w r3) p .r2"
        !insertmacro ${change}Folder
    ${EndIf}
    System::Free $0
!macroend

!macro AddFolder
    ${If} $2 == 0
        StrCpy $3 "$INSTDIR;"
        System::Call "kernel32::lstrcatW(p r0, w r3)"
        !insertmacro WritePath
    ${EndIf}
!macroend

!macro RemoveFolder
    ${If} $2 != 0
        StrLen $3 ";$INSTDIR"
        IntOp $3 $3 * 2
        IntPtrOp $3 $2 + $3
        System::Call "kernel32::lstrlenW(p r3) i .r4"
        IntOp $4 $4 + 1
        IntOp $4 $4 * 2
        System::Call "kernel32::RtlMoveMemory(p r2, p r3, p r4)"
        !insertmacro WritePath
    ${EndIf}
!macroend

!macro WritePath
    System::Call "kernel32::lstrlenW(p r1) i .r3"
    ${If} $3 = 0
        DeleteRegValue HKCU Environment Path
    ${Else}
        ; The last semicolon becomes the end of the string.
        IntOp $3 $3 * 2
        IntPtrOp $4 $0 + $3
        System::Call "*$4(&i2 0)"
        System::Call 'advapi32::RegSetKeyValueW(p ${CURRENT_USER}, w "Environment", w "Path", \
            i ${EXPANDABLE_TEXT}, p r1, i r3)'
    ${EndIf}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend
