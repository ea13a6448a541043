package io.gameloop.internal.element;

import static java.util.Objects.requireNonNull;

import io.gameloop.ElementHandle;
import io.gameloop.GameLoopException;
import io.gameloop.IGameElement;
import io.gameloop.internal.channel.Channel;
import io.gameloop.internal.error.ErrorReporter;
import io.gameloop.internal.error.ErrorSource;
import io.gameloop.internal.error.Log;
import io.gameloop.internal.error.Text;
import io.gameloop.internal.order.ElementOrder;
import io.gameloop.internal.scope.ScopeNode;
import io.gameloop.internal.thread.LoopThread;
import io.gameloop.internal.tick.CallLists;
import io.gameloop.internal.tick.ConditionSpec;
import io.gameloop.internal.tick.ElementCalls;
import io.gameloop.internal.tick.ElementSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds and removes the elements of a loop, and finds them by identity. */
public final class ElementRegistry {
  // What a recording notes of these calls.
  private static final String ADD = "an outside add";
  private static final String REMOVE = "an outside remove";

  private final LoopThread thread;
  private final ErrorReporter errors;
  private final Log log;
  private final ListeningElement.Context listenerContext;
  private final CallLists lists;
  private final ElementOrder order;
  private final Conditions conditions;
  private final CatchUp catchUp;
  private final Removals removals;
  private final Readiness readiness;

  // Only the loop thread changes this map. It does so under this object's lock, and reads without.
  private final IdentityHashMap<IGameElement, Element> present = new IdentityHashMap<>(2);

  /** The adds from other threads that are still queued. Guarded by this object's lock. */
  private @Nullable IdentityHashMap<IGameElement, Element> queued;

  private boolean inspected;

  // Each of these is null until the first element of its kind is added.
  private @Nullable Handlers handlers;
  private @Nullable Map<String, Element> saveables;

  private @Nullable Saveables listedSaveables;
  private long listedAtVersion;

  public ElementRegistry(
      ListeningElement.Context listenerContext,
      CallLists lists,
      ElementOrder order,
      Conditions conditions,
      CatchUp catchUp,
      Removals removals,
      Readiness readiness) {
    this.thread = listenerContext.thread();
    this.errors = listenerContext.errors();
    this.log = errors.log();
    this.listenerContext = listenerContext;
    this.lists = lists;
    this.order = order;
    this.conditions = conditions;
    this.catchUp = catchUp;
    this.removals = removals;
    this.readiness = readiness;
  }

  /** Any thread may call it. */
  public synchronized @Nullable Element find(IGameElement instance) {
    return present.get(instance);
  }

  /** Any thread may call it. */
  public synchronized int size() {
    return present.size();
  }

  /** Returns all elements, in no order. */
  public Collection<Element> all() {
    return present.values();
  }

  /** Returns a copy of the list of elements with listeners, in element order. */
  public List<ListeningElement> listeners() {
    return lists.listeners(ListeningElement.class);
  }

  /** The same as {@link #listeners()}, for one channel. */
  public List<ListeningElement> listeners(Channel channel) {
    List<Object> all = new ArrayList<>();
    channel.listeners().copyTo(all);
    List<ListeningElement> sorted = new ArrayList<>(all.size());
    all.forEach(element -> sorted.add((ListeningElement) element));
    order.refresh();
    sorted.sort(ListeningElement.IN_ORDER);
    return sorted;
  }

  /** Returns the command handlers, or null if there have been none. */
  public @Nullable Handlers handlers() {
    return handlers;
  }

  /** Returns the same object for as long as no saveable is added, removed or moved. */
  public Saveables saveables() {
    long version = order.version();
    if (listedSaveables == null || version != listedAtVersion) {
      listedSaveables = new Saveables(lists.saveables(Element.class));
      listedAtVersion = version;
    }
    return listedSaveables;
  }

  public @Nullable Element findSaveable(String key) {
    return saveables == null ? null : saveables.get(key);
  }

  /**
   * Returns the first elements, in element order. The first call sorts them all. From then on the
   * order is kept up, so that a tool which polls a large loop does not stall its frames.
   */
  public List<Element> first(long most) {
    if (!inspected) {
      inspected = true;
      all().forEach(element -> lists.addInspected(element.calls(), element));
    }
    return lists.inspected(most, Element.class);
  }

  /**
   * Adds an element in place, or queues that. Any thread may call it.
   *
   * @param spec is asked on this thread, unless the element is known to be here already
   */
  Element add(IGameElement instance, ScopeNode scope, Supplier<ElementSpec> spec) {
    scope.checkOpen();
    if (thread.isInside()) {
      return addInPlace(instance, scope, spec);
    } else if (!thread.beginCall(ADD)) {
      return queueAdd(newElement(instance, scope, spec.get()));
    }
    try {
      scope.checkOpen();
      return addInPlace(instance, scope, spec);
    } finally {
      thread.endCall();
    }
  }

  private Element addInPlace(IGameElement instance, ScopeNode scope, Supplier<ElementSpec> spec) {
    Element existing = present.get(instance);
    return existing != null ? existing : register(newElement(instance, scope, spec.get()));
  }

  private Element newElement(IGameElement instance, ScopeNode scope, ElementSpec spec) {
    return ElementTraits.of(instance).hasListeners
        ? new ListeningElement(listenerContext, instance, scope, spec)
        : new Element(thread, instance, scope, spec);
  }

  private Element register(Element element) {
    ElementSpec.Saving saving = element.spec().saving();
    if (saving != null) {
      checkKeyIsFree(saving.key(), element);
    }
    ElementCalls calls = lists.add(element.instance(), element.spec(), element.scope().scene());
    if (saving != null) {
      saveables = saveables == null ? new HashMap<>() : saveables;
      saveables.put(saving.key(), element);
      lists.addSaveable(calls, element);
      listedSaveables = null;
    }
    if (element.spec().commandType() != null) {
      handlers = handlers == null ? new Handlers(order) : handlers;
      handlers.add(element);
    }
    if (inspected) {
      lists.addInspected(calls, element);
    }
    if (element instanceof ListeningElement listening) {
      lists.addListener(calls, listening);
      listening.indexInChannel = calls.channel().listeners().add(listening);
      removals.holdIfLeaving(listening);
    }
    synchronized (this) {
      present.put(element.instance(), element);
    }
    ConditionSpec wanted = element.spec().conditions();
    element.markRegistered(
        calls, wanted.isEmpty() ? null : conditions.add(wanted, calls, element::updateCalls));
    readiness.elementAdded(element.scope());
    catchUp.add(element);
    if (log.isVerbose()) {
      log.debug("Added " + calls.type().getName() + " to " + element.scope());
    }
    return element;
  }

  private void checkKeyIsFree(String key, Element element) {
    Element holder = findSaveable(key);
    if (holder != null) {
      throw new GameLoopException(
          "Cannot add "
              + element.spec().type().getName()
              + ", because "
              + holder.spec().type().getName()
              + " already has the save key "
              + Text.quote(key)
              + ". Give each saveable a key of its own.");
    }
  }

  /**
   * Only the loop can tell whether the element will be here when its turn comes. So the add is
   * always queued, and the likeliest handle is returned and corrected if need be.
   */
  private Element queueAdd(Element fresh) {
    Element handle = likeliestHandle(fresh);
    boolean accepted = false;
    try {
      accepted = thread.queue(ADD, () -> addQueued(fresh, handle));
    } finally {
      if (!accepted) {
        forgetQueued(fresh);
      }
    }
    if (!accepted) {
      throw ScopeNode.loopIsDestroyed();
    }
    return handle;
  }

  private synchronized Element likeliestHandle(Element fresh) {
    Element known = expected(fresh.instance());
    if (known != null && !known.isWithdrawn()) {
      return known;
    }
    if (queued == null) {
      queued = new IdentityHashMap<>(2);
    }
    queued.put(fresh.instance(), fresh);
    return fresh;
  }

  /** Returns the registration that an object will have once the queue has run, or null. */
  private synchronized @Nullable Element expected(IGameElement instance) {
    Element element = present.get(instance);
    return queued == null ? element : queued.getOrDefault(instance, element);
  }

  private synchronized void forgetQueued(Element element) {
    if (queued != null && queued.get(element.instance()) == element) {
      queued.remove(element.instance());
      queued = queued.isEmpty() ? null : queued;
    }
  }

  private void addQueued(Element fresh, Element handle) {
    try {
      if (!handle.isWithdrawn()) {
        Element existing = present.get(fresh.instance());
        Element added = existing != null ? existing : register(fresh);
        if (handle.resolve() != added) {
          handle.replaceWith(added);
        }
        if (added.scope().isClosed()) {
          removeNow(added);
        }
      }
    } catch (GameLoopException refusal) {
      ElementSpec spec = fresh.spec();
      errors.report(
          ErrorSource.inChannel(fresh.instance(), spec.type().getName(), spec.channel(), null),
          "add",
          refusal);
    } finally {
      forgetQueued(fresh);
    }
  }

  /**
   * Puts another registration in the place of one that {@linkplain Element#hasHeardNothing has
   * heard nothing}. The old one hears nothing now either, and its handle leads to the new one.
   */
  Element replace(Element old, Supplier<Element> add) {
    unregister(old);
    if (old instanceof ListeningElement) {
      old.leaveScope();
    }
    Element next = add.get();
    next.setEnabled(old.isEnabled());
    old.replaceWith(next);
    catchUp.removed(old);
    return next;
  }

  /** Any thread may call it. */
  public void remove(ElementHandle handle) {
    if (handle instanceof Element element && element.belongsTo(thread)) {
      thread.submit(REMOVE, () -> removeNow(element.resolve()));
      element.withdraw();
    }
  }

  /** Any thread may call it. */
  public void remove(IGameElement instance) {
    if (thread.isInCallback()) {
      removeNow(present.get(instance));
      return;
    }
    Runnable removal = () -> removeNow(present.get(instance));
    if (!thread.runInPlace(REMOVE, removal)) {
      Element doomed = expected(instance);
      if (thread.queue(REMOVE, removal) && doomed != null) {
        doomed.withdraw();
      }
    }
  }

  public void removeNow(@Nullable Element element) {
    if (element == null || !element.isPresent()) {
      return;
    }
    if (element instanceof ListeningElement) {
      removeTogether(List.of(element));
    } else {
      unregister(element);
      release(element);
    }
  }

  /** Ends the ticks of registered elements at once. They hear stop when the pass has ended. */
  void removeTogether(List<Element> elements) {
    List<ListeningElement> listening = new ArrayList<>(0);
    for (Element element : elements) {
      if (element instanceof ListeningElement withListeners) {
        listening.add(withListeners);
      }
    }
    removals.add(listening);
    elements.forEach(this::unregister);
    // These run users' continuations, so they wait until the loop's own state is consistent.
    for (Element element : elements) {
      release(element);
    }
  }

  private void release(Element element) {
    element.calls().cancelAsyncWork();
    catchUp.removed(element);
  }

  private void unregister(Element element) {
    element.markRemoved();
    synchronized (this) {
      present.remove(element.instance());
    }
    lists.remove(element.calls());
    ElementSpec.Saving saving = element.spec().saving();
    if (saving != null) {
      requireNonNull(saveables).remove(saving.key());
      listedSaveables = null;
    }
    if (element.spec().commandType() != null) {
      requireNonNull(handlers).remove(element);
    }
    if (element instanceof ListeningElement listening) {
      element.calls().channel().listeners().remove(listening.indexInChannel);
    } else {
      element.leaveScope();
    }
    if (log.isVerbose()) {
      log.debug("Removed " + element.spec().type().getName());
    }
  }
}
