; makensis -DVERSION=1.2.3 -DFILES=folder -DICON=heraldo.ico -DOUTPUT=setup.exe installer.nsi

Target amd64-unicode
Name Heraldo
OutFile "${OUTPUT}"
InstallDir "$PROGRAMFILES64\Heraldo"
BrandingText "Heraldo ${VERSION}"
; For the firewall.
RequestExecutionLevel admin
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off

!define PROGRAM "$INSTDIR\heraldo.exe"
!define SHORTCUT "$SMPROGRAMS\Heraldo.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Heraldo"
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
InstallDirRegKey HKLM "${LISTING}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TEXT "$(installed)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION OpenHeraldo
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(games_stay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include words.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Heraldo
VIAddVersionKey /LANG=0 FileDescription "Heraldo Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See LICENSE.txt"

; A program that is running cannot be opened for writing, replaced or deleted. The server saves and stops when
; its hidden window is closed: see server/app/platform/windows_console.cpp.
!macro StopHeraldo
  StrCpy $1 0
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${ElseIf} $1 = 0
      MessageBox MB_OKCANCEL|MB_ICONQUESTION "$(running)" /SD IDOK IDOK +2
      Abort
    ${ElseIf} $1 > 40
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_running)" /SD IDCANCEL IDRETRY +2
      Abort
    ${EndIf}
    FindWindow $0 HeraldoServer
    SendMessage $0 ${WM_CLOSE} 0 0 /TIMEOUT=250
    Sleep 250
    IntOp $1 $1 + 1
  ${Loop}
!macroend

; Also the rules that block it, which Windows makes when its own question is answered with Cancel.
!macro RemoveFirewallRules
  nsExec::ExecToLog '${FIREWALL} delete rule name=all program="${PROGRAM}"'
  Pop $0
!macroend

; By name, so that nothing that the user has put there is lost.
!macro RemoveManual
  RMDir /r "$INSTDIR\docs"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\README.md"
  Delete "$INSTDIR\CONTRIBUTING.md"
  Delete "$INSTDIR\LICENSE.txt"
!macroend

Section
  SetShellVarContext all
  !insertmacro StopHeraldo
  ${If} ${FileExists} "${PROGRAM}"
    !insertmacro RemoveManual
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}" "" "" "" SW_SHOWNORMAL "" "$(purpose)"

  WriteRegStr HKLM "${LISTING}" DisplayName Heraldo
  WriteRegStr HKLM "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKLM "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKLM "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKLM "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKLM "${LISTING}" NoModify 1
  WriteRegDWORD HKLM "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
  WriteRegDWORD HKLM "${LISTING}" EstimatedSize $0

  ; On public networks too, since Windows takes a new router for one.
  !insertmacro RemoveFirewallRules
  nsExec::ExecToLog '${FIREWALL} add rule name=Heraldo dir=in action=allow profile=any program="${PROGRAM}"'
  Pop $0
  ${If} $0 != 0
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(no_firewall)" /SD IDOK
  ${EndIf}
SectionEnd

; Explorer starts it as the user. Started from here, it would keep its games in the administrator's folder.
Function OpenHeraldo
  Exec '"$WINDIR\explorer.exe" "${PROGRAM}"'
FunctionEnd

Section Uninstall
  SetShellVarContext all
  !insertmacro StopHeraldo
  !insertmacro RemoveFirewallRules
  !insertmacro RemoveManual
  Delete "${SHORTCUT}"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKLM "${LISTING}"
SectionEnd
