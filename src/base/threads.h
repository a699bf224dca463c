// Threads, locks and condition variables, under one set of names for POSIX and Windows.
#pragma once
#include <stdbool.h>

// Under Emscripten a thread starts only once the page's event loop has run, so joining it before that deadlocks.
#if defined(HM_NO_THREADS) || defined(__wasm__) || defined(__EMSCRIPTEN__) ||                                          \
    !(defined(_WIN32) || defined(__unix__) || defined(__APPLE__))
#define HM_HAS_THREADS 0
#elif defined(_WIN32)
#define HM_HAS_THREADS 1
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

typedef SRWLOCK hm_lock;
typedef CONDITION_VARIABLE hm_signal;
typedef HANDLE hm_thread;
typedef DWORD hm_thread_result;
#define HM_NEW_LOCK SRWLOCK_INIT
#define HM_NEW_SIGNAL CONDITION_VARIABLE_INIT
#define HM_THREAD_CALL WINAPI

static inline void hm_lock_take(hm_lock *lock) { AcquireSRWLockExclusive(lock); }
static inline void hm_lock_give(hm_lock *lock) { ReleaseSRWLockExclusive(lock); }
static inline void hm_lock_free(hm_lock *lock) { (void)lock; }
static inline void hm_signal_all(hm_signal *signal) { WakeAllConditionVariable(signal); }
static inline void hm_signal_free(hm_signal *signal) { (void)signal; }
static inline void hm_pause(void) { YieldProcessor(); }

static inline void hm_signal_wait(hm_signal *signal, hm_lock *lock) {
    SleepConditionVariableSRW(signal, lock, INFINITE, 0);
}

static inline bool hm_thread_start(hm_thread *thread, LPTHREAD_START_ROUTINE run, void *context) {
    *thread = CreateThread(NULL, 0, run, context, 0, NULL);
    return *thread != NULL;
}

static inline void hm_thread_join(hm_thread thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}
#else
#define HM_HAS_THREADS 1
#include <pthread.h>

typedef pthread_mutex_t hm_lock;
typedef pthread_cond_t hm_signal;
typedef pthread_t hm_thread;
typedef void *hm_thread_result;
#define HM_NEW_LOCK PTHREAD_MUTEX_INITIALIZER
#define HM_NEW_SIGNAL PTHREAD_COND_INITIALIZER
#define HM_THREAD_CALL

static inline void hm_lock_take(hm_lock *lock) { pthread_mutex_lock(lock); }
static inline void hm_lock_give(hm_lock *lock) { pthread_mutex_unlock(lock); }
static inline void hm_lock_free(hm_lock *lock) { pthread_mutex_destroy(lock); }
static inline void hm_signal_wait(hm_signal *signal, hm_lock *lock) { pthread_cond_wait(signal, lock); }
static inline void hm_signal_all(hm_signal *signal) { pthread_cond_broadcast(signal); }
static inline void hm_signal_free(hm_signal *signal) { pthread_cond_destroy(signal); }
static inline void hm_thread_join(hm_thread thread) { pthread_join(thread, NULL); }

static inline bool hm_thread_start(hm_thread *thread, void *(*run)(void *), void *context) {
    return pthread_create(thread, NULL, run, context) == 0;
}

/// Tells the processor that a loop is only waiting.
static inline void hm_pause(void) {
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
    __builtin_ia32_pause();
#elif defined(__GNUC__) && defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}
#endif
