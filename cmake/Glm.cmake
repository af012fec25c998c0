# Sets RESULT to the GLM target that is already there, or to nothing. GLM 1.0's own glm::glm is a
# compiled library, which Surefoot has no use for.
function(surefoot_existing_glm result)
    set(${result} "" PARENT_SCOPE)
    foreach(name glm::glm-header-only glm-header-only glm::glm glm)
        if(TARGET ${name})
            set(${result} ${name} PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()
