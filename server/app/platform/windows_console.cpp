#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "app/platform/platform.hpp"

// The program's window: what it shows, and what happens when it is closed.

namespace heraldo::app {
namespace {

// The installer looks for this, to stop the server that it is about to replace.
constexpr const wchar_t* server_window_class = L"HeraldoServer";

// Windows ends the process as soon as its notice is answered, so the answer waits until `main` has returned.
void stop_and_wait() {
  static std::once_flag asked;
  std::call_once(asked, [] { std::raise(SIGTERM); });
  Sleep(INFINITE);
}

BOOL WINAPI on_console_event(DWORD event) {
  if (event != CTRL_C_EVENT) stop_and_wait();
  return FALSE;
}

LRESULT CALLBACK on_window_message(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message == WM_CLOSE || (message == WM_ENDSESSION && first != FALSE)) stop_and_wait();
  return DefWindowProcW(window, message, first, second);
}

// A program that can open a browser is told of a log-off or a shutdown only through a window of its own.
void run_hidden_window() {
  const WNDCLASSW kind{.lpfnWndProc = on_window_message,
                       .hInstance = GetModuleHandleW(nullptr),
                       .lpszClassName = server_window_class};
  RegisterClassW(&kind);
  CreateWindowW(server_window_class, L"Heraldo", WS_OVERLAPPED, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance,
                nullptr);
  MSG message{};
  while (GetMessageW(&message, nullptr, 0, 0) > 0) DispatchMessageW(&message);
}

bool is_console(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE;
}

void change_console_mode(DWORD stream, DWORD turn_on, DWORD turn_off = 0) {
  DWORD mode = 0;
  if (GetConsoleMode(GetStdHandle(stream), &mode) == FALSE) return;
  SetConsoleMode(GetStdHandle(stream), (mode | turn_on) & ~turn_off);
}

void write_utf8() {
  // The console may be a terminal's, which outlives the program.
  static const UINT former_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(former_code_page); });
  for (std::FILE* stream : {stdout, stderr}) {
    // The same bytes as on any system, and a character's bytes in one write.
    _setmode(_fileno(stream), _O_BINARY);
    std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
  }
  if (is_console(STD_OUTPUT_HANDLE)) std::cout << std::unitbuf;
}

}  // namespace

// A terminal's console has its shell attached too.
bool was_double_clicked() {
  DWORD process = 0;
  return is_console(STD_OUTPUT_HANDLE) && GetConsoleProcessList(&process, 1) == 1;
}

void prepare_process() {
  // Or a memory stick that was pulled out would hold up the backups behind a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS);
  write_utf8();
  change_console_mode(STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  if (!was_double_clicked()) return;
  SetConsoleTitleW(L"Heraldo");
  // With QuickEdit a click in the window starts a selection, which blocks the next line of the log, and the
  // game.
  change_console_mode(STD_INPUT_HANDLE, ENABLE_EXTENDED_FLAGS, ENABLE_QUICK_EDIT_MODE);
}

std::vector<int> stop_signals() {
  static std::once_flag listening;
  std::call_once(listening, [] {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    std::thread(run_hidden_window).detach();
  });
  return {SIGINT, SIGTERM};
}

}  // namespace heraldo::app
