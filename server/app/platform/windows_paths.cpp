#include <codecvt>

// MinGW's GCC 12 writes a path as UTF-8, but reads one as Latin-1, so a folder called José is never found
// again. libraries.cmake has the linker send that conversion, std::codecvt<wchar_t, char>::do_in, here
// instead.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*converter*/, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}
