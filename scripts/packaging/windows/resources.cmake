# Gives heraldo.exe its icon, its version and its manifest.
set(drawing ${PROJECT_SOURCE_DIR}/scripts/packaging/heraldo.svg)
set(icon ${PROJECT_BINARY_DIR}/heraldo.ico)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/heraldo.manifest)

foreach(size 16 24 32 48 64 256)
  add_custom_command(OUTPUT icon-${size}.png
    COMMAND rsvg-convert --width ${size} --output icon-${size}.png ${drawing} DEPENDS ${drawing})
  list(APPEND icon_pictures icon-${size}.png)
endforeach()
# The largest stays a PNG, at a twentieth of the bytes.
list(TRANSFORM icon_pictures REPLACE "icon-256" "--raw=icon-256" OUTPUT_VARIABLE icon_arguments)
add_custom_command(OUTPUT ${icon} COMMAND icotool --create --output ${icon} ${icon_arguments} DEPENDS ${icon_pictures})

configure_file(${CMAKE_CURRENT_LIST_DIR}/heraldo.rc.in heraldo.rc @ONLY)
target_sources(heraldo PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/heraldo.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/heraldo.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
