target_sources(surefoot PRIVATE archive.cpp checks.cpp fingerprint.cpp hash.cpp paged.cpp
                                result.cpp stamp.cpp subnormals.cpp trigonometry.cpp version.cpp)
set_source_files_properties(version.cpp TARGET_DIRECTORY surefoot PROPERTIES
                            COMPILE_DEFINITIONS SUREFOOT_VERSION="${PROJECT_VERSION}")
