// Where the compiler's own choice of what to inline is a measurable loss.
#pragma once

#ifdef __GNUC__
/// Keeps a function that seldom runs out of its callers, even if they are optimised when linked.
#define SUREFOOT_COLD [[gnu::cold, gnu::noinline]]
#else
#define SUREFOOT_COLD
#endif

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
/// On the definition of a function that most moves call: makes it part of its callers in the same
/// unit of compilation, where what they share can stay in registers.
#define SUREFOOT_INLINE [[gnu::always_inline]]
#else
#define SUREFOOT_INLINE
#endif
