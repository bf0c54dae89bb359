add_subdirectory(rules)
add_subdirectory(sim)
add_subdirectory(audio)
add_subdirectory(platform)
