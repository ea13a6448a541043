package io.gameloop.internal.thread;

import io.gameloop.IGameLoop;
import io.gameloop.host.IUpdateAdapter;
import io.gameloop.internal.error.JvmExit;
import io.gameloop.internal.error.Log;
import io.gameloop.tools.Turn;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides which thread is the loop thread, and runs each call in place or queues it. */
public final class LoopThread {
  private static final long POLL_NANOS = 5_000_000;
  private static final long LONGEST_INSPECTION_WAIT = 1_000_000_000;

  private final LoopLock lock;
  private final LoopQueue queue;

  private final Log log;
  private final long slowWaitNanos;
  private final WorkSignal workSignal;

  @SuppressWarnings("NullAway.Init") // It needs this object, and is set before the loop is used.
  private Drainer drainer;

  private volatile @Nullable IUpdateAdapter adapter;
  private volatile @Nullable Thread driver;
  private volatile @Nullable Thread adapterThread;
  private volatile long queuedAtHandOver;
  private @Nullable Thread lastCaller;
  private boolean driving;
  private volatile @Nullable Journal journal;

  /** Whether an input source is being ticked for a journal, so that its calls count as outside. */
  private boolean inSource;

  /** The latest wait for a close of this loop, or of one of its scopes, that timed out. */
  volatile @Nullable CloseWait timedOutClose;

  /** The time that the close of this loop has spent before its stop work began. */
  volatile long closeExtension;

  public LoopThread(IGameLoop loop, Log log, int capacity, long slowWaitNanos) {
    this.lock = new LoopLock(loop);
    this.workSignal = new WorkSignal(log);
    this.queue = new LoopQueue(capacity, workSignal::signalWork);
    this.log = log;
    this.slowWaitNanos = slowWaitNanos;
  }

  public void setDrainer(Drainer drainer) {
    this.drainer = drainer;
  }

  /** Lets those who wait for the close wait that much longer. */
  public void extendClose(long nanos) {
    closeExtension = nanos;
  }

  public LoopLock lock() {
    return lock;
  }

  public LoopQueue queue() {
    return queue;
  }

  public WorkSignal workSignal() {
    return workSignal;
  }

  public Log log() {
    return log;
  }

  /** How long a wait may last before it is warned of, in nanoseconds. */
  public long slowWaitNanos() {
    return slowWaitNanos;
  }

  /** Returns whether this thread is inside one of this loop's frames, drains or callbacks. */
  public boolean isInside() {
    return lock.isMine();
  }

  /** The same as {@link #isInside}, except in the ticks of an input source that is recorded. */
  public boolean isInCallback() {
    return lock.isMine() && !inSource;
  }

  public void setInSource(boolean inSource) {
    this.inSource = inSource;
  }

  public @Nullable Journal journal() {
    return journal;
  }

  public void setJournal(@Nullable Journal journal) {
    this.journal = journal;
  }

  public boolean isLoopThread() {
    return lock.isMine() || (mayEnter() && (!isFreeForAll() || lock.holder() == null));
  }

  private boolean mayEnter() {
    IUpdateAdapter connected = adapter;
    if (connected != null) {
      return connected.isHostThread();
    }
    Thread last = driver;
    return last == null || last == Thread.currentThread();
  }

  private boolean isFreeForAll() {
    return adapter == null && driver == null;
  }

  /** Takes the lock if this is the loop thread. After a long wait, queueing beats a deadlock. */
  private boolean enter(long timeoutNanos) {
    for (long waited = 0; waited < timeoutNanos && mayEnter(); waited += POLL_NANOS) {
      if (lock.acquire(POLL_NANOS)) {
        if (mayEnter()) {
          if (lastCaller != Thread.currentThread()) {
            lastCaller = Thread.currentThread();
          }
          if (adapter != null) {
            adapterThread = lastCaller;
          }
          return true;
        }
        lock.release();
      } else if (JvmExit.holds(lock.holder())) {
        return false;
      }
    }
    return false;
  }

  /**
   * Runs a call if this is the loop thread, and returns whether it did.
   *
   * @param label describes it to a {@link Journal}
   */
  public boolean runInPlace(Object label, Runnable call) {
    return runInPlace(label, call, slowWaitNanos);
  }

  private boolean runInPlace(Object label, Runnable call, long longestWait) {
    if (lock.isMine()) {
      if (inSource) {
        runForSource(label, call);
      } else {
        call.run();
      }
      return true;
    }
    if (!beginCall(label, longestWait)) {
      return false;
    }
    try {
      call.run();
    } finally {
      endCall();
    }
    return true;
  }

  private void runForSource(Object label, Runnable call) {
    Journal open = journal;
    inSource = false;
    try {
      if (open != null) {
        open.beginOutside(label);
      }
      call.run();
    } finally {
      inSource = true;
      if (open != null) {
        open.endOutside();
      }
    }
  }

  /**
   * Outside a callback: begins a call in place if this is the loop thread. With {@link #endCall} it
   * is {@link #runInPlace} for a call too hot to allocate a lambda.
   */
  public boolean beginCall(Object label) {
    return beginCall(label, slowWaitNanos);
  }

  private boolean beginCall(Object label, long longestWait) {
    if (!enter(longestWait)) {
      return false;
    }
    try {
      if (wouldOvertake()) {
        drainer.drainForWaiter();
      }
      Journal open = journal;
      if (open != null) {
        open.beginTurn(Turn.CALL, 0);
        open.beginOutside(label);
      }
      return true;
    } catch (Throwable escaping) {
      lock.release();
      throw escaping;
    }
  }

  public void endCall() {
    try {
      Journal open = journal;
      if (open != null) {
        open.endOutside();
      }
      drainer.afterCall();
    } finally {
      lock.release();
    }
  }

  /** Returns whether this thread may have queued a call before it became the loop thread. */
  private boolean wouldOvertake() {
    return queue.hasDeferred() && (isFreeForAll() || queue.hasItemBefore(queuedAtHandOver));
  }

  /** Runs a call in place or queues it. Returns false if it is too late, as the loop has closed. */
  public boolean submit(Object label, Runnable call) {
    return runInPlace(label, call) || queue(label, call);
  }

  /** Queues an item, even on the loop thread. Returns false if the queue refuses it. */
  public boolean offer(LoopQueue.Kind kind, Object label, Object item) {
    return queue.offer(kind, isInCallback() ? null : label, item);
  }

  /** The second half of {@link #submit}. */
  public boolean queue(Object label, Runnable call) {
    if (queue.offer(LoopQueue.Kind.CALL, label, call)) {
      return true;
    }
    if (queue.isSealed()) {
      return false;
    }
    throw queue.refusal(LoopQueue.Kind.CALL);
  }

  /** As {@link #submit}, but never refused for a full queue. */
  public boolean signal(Object label, Runnable call) {
    return runInPlace(label, call) || queue.offer(LoopQueue.Kind.SIGNAL, label, call);
  }

  /** As {@link #signal}, but once the loop has closed it runs the call on this thread. */
  public void signalOrRun(Runnable call) {
    if (!signal(Journal.HARMLESS, call)) {
      call.run();
    }
  }

  /** As {@link #signal}, but it waits for its turn no longer than a close may take. */
  public void signalClose(Object label, Runnable call, long closeTimeoutNanos) {
    long longestWait = Math.min(Math.max(closeTimeoutNanos, POLL_NANOS), slowWaitNanos);
    if (!runInPlace(label, call, longestWait)) {
      queue.offer(LoopQueue.Kind.SIGNAL, label, call);
    }
  }

  /**
   * Tells the loop that some work has ended. Before the first frame any thread may call the loop,
   * but a worker that merely completes a future must not be handed the game's listeners.
   *
   * @return false if it is too late, as the loop has closed
   */
  public boolean workEnded(Object label, Runnable call) {
    if (isFreeForAll() && !lock.isMine() && lastCaller != Thread.currentThread()) {
      return queue.offer(LoopQueue.Kind.SIGNAL, label, call);
    }
    return signal(label, call);
  }

  /** Takes the lock for {@code frame}, {@code step} or {@code drain}, and becomes the driver. */
  public void beginDriving(String method) {
    if (lock.isMine()) {
      throw new IllegalStateException(
          method + "() was called inside one of this loop's own callbacks. Use execute().");
    }
    do {
      checkMayDrive(method);
    } while (!lock.acquire(POLL_NANOS));
    driving = true;
    if (driver != Thread.currentThread()) {
      driver = Thread.currentThread();
    }
  }

  private void checkMayDrive(String method) {
    if (adapter != null) {
      throw new IllegalStateException(
          method
              + "() was called while an adapter supplies the frames. To drive the loop by hand, use"
              + " IUpdateAdapter.MANUAL.");
    }
    if (driving) {
      throw new IllegalStateException(
          method + "() was called during another thread's frame. Drive a loop from one thread.");
    }
  }

  public void endDriving() {
    driving = false;
    lock.release();
  }

  /** Takes the lock for an adapter, unless it is disconnected first or calls from a callback. */
  public boolean beginAdapterTurn(BooleanSupplier connected) {
    while (!lock.isMine() && connected.getAsBoolean()) {
      if (lock.acquire(POLL_NANOS)) {
        if (!connected.getAsBoolean()) {
          lock.release();
          return false;
        }
        if (adapterThread != Thread.currentThread()) {
          adapterThread = Thread.currentThread();
        }
        return true;
      }
    }
    return false;
  }

  public void setAdapter(@Nullable IUpdateAdapter next) {
    boolean hadAdapter = adapter != null;
    if (next != null || hadAdapter) {
      driver = null;
    }
    workSignal.setHost(null);
    queuedAtHandOver = queue.end();
    adapter = next;
    workSignal.drainers().wakeAll();
  }

  public boolean hasAdapter() {
    return adapter != null;
  }

  /** The adapter's thread that last held the loop. */
  public @Nullable Thread adapterThread() {
    return adapterThread;
  }

  /**
   * Reads the loop's state on any thread: in place, or between two frames.
   *
   * @param busy answers instead, given the holder, if the loop does not come free in time
   */
  public <T> T inspect(Supplier<T> reader, Function<@Nullable Thread, T> busy) {
    if (lock.isMine()) {
      return reader.get();
    }
    if (!lock.acquire(Math.min(slowWaitNanos, LONGEST_INSPECTION_WAIT))) {
      return busy.apply(lock.holder());
    }
    try {
      return reader.get();
    } finally {
      lock.release();
    }
  }

  /** Drains if this is the loop thread, and returns whether it is. */
  boolean drainIfLoopThread() {
    if (!mayEnter()) {
      return false;
    }
    if (enter(POLL_NANOS)) {
      drainAndRelease();
    }
    return true;
  }

  /** Drains on any thread, if the lock comes free soon. */
  boolean drainIfIdle() {
    if (!lock.acquire(POLL_NANOS)) {
      return false;
    }
    drainAndRelease();
    return true;
  }

  /** Goes on in place of a holder that is inside {@code System.exit}. */
  void takeOverFrom(Thread exiting) {
    if (lock.seizeFrom(exiting)) {
      driving = false;
      drainer.abandonCallback();
      drainAndRelease();
    }
  }

  private void drainAndRelease() {
    try {
      drainer.drainForWaiter();
    } finally {
      lock.release();
    }
  }

  boolean isHostThread() {
    IUpdateAdapter connected = adapter;
    return connected != null && connected.isHostThread();
  }

  public <T extends @Nullable Object> LoopFuture<T> newFuture(String what) {
    return new LoopFuture<>(this, what, null);
  }

  /** A future that says what it depends on, so that a wait which could never end is refused. */
  public <T extends @Nullable Object> LoopFuture<T> newFuture(String what, Object dependsOn) {
    return new LoopFuture<>(this, what, dependsOn);
  }
}
