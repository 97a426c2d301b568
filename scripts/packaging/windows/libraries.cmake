# The libraries for Windows, under the names that they have on Linux. scripts/lib/windows.sh fetches their sources.
enable_language(C)
set(fetched ${PROJECT_BINARY_DIR}/libraries)

# Windows 10, no macros called min and max, and the system's error messages in UTF-8.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX= BOOST_SYSTEM_USE_UTF8)

# Those that are only headers are this machine's own, seen through links that leave the rest of /usr/include out.
file(MAKE_DIRECTORY ${fetched}/include)
foreach(folder boost CLI doctest fmt nlohmann spdlog)
  file(CREATE_LINK /usr/include/${folder} ${fetched}/include/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${fetched}/include)
foreach(name system::boost system::nlohmann system::zlib Boost::headers CLI11::CLI11 doctest::doctest
        fmt::fmt-header-only)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
target_link_libraries(system::zlib INTERFACE z)

# The sources are globs from the library's folder.
function(fetched_library name folder headers)
  list(TRANSFORM ARGN PREPEND ${fetched}/${folder}/)
  file(GLOB_RECURSE sources ${ARGN})
  # Where Debian keeps each file as it was before its patches.
  list(FILTER sources EXCLUDE REGEX "/\\.pc/")
  add_library(${name} STATIC ${sources})
  add_library(system::${name} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${fetched}/${folder}/${headers})
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

fetched_library(csv libcsv . libcsv.c)
fetched_library(qrcodegen qr-code-generator cpp cpp/qrcodegen.cpp)
fetched_library(sqlite3 sqlite3/amalgamation . sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION)

fetched_library(utf8proc utf8proc . utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

# Told of no processor's extensions, it builds its portable C.
fetched_library(sodium libsodium src/libsodium/include src/libsodium/*.c)
set(sodium_headers ${fetched}/libsodium/src/libsodium/include/sodium)
configure_file(${fetched}/libsodium/builds/msvc/version.h ${sodium_headers} COPYONLY)
target_include_directories(sodium PRIVATE ${sodium_headers})
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)

file(CONFIGURE OUTPUT boost_url.cpp CONTENT "#include <boost/url/src.hpp>\n")
add_library(boost_url STATIC ${PROJECT_BINARY_DIR}/boost_url.cpp)

# Every program, the tests too, reads its paths as UTF-8.
add_library(utf8_paths STATIC ${PROJECT_SOURCE_DIR}/server/app/platform/windows_paths.cpp)
set(read_wide_text _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
target_link_options(utf8_paths INTERFACE -Wl,--wrap=${read_wide_text},--undefined=__wrap_${read_wide_text})
link_libraries(utf8_paths)
