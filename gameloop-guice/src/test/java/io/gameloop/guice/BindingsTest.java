package io.gameloop.guice;

import static io.gameloop.guice.GameLoopModule.systems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.AbstractModule;
import com.google.inject.Binder;
import com.google.inject.ImplementedBy;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.PrivateBinder;
import com.google.inject.PrivateModule;
import com.google.inject.Provider;
import com.google.inject.Provides;
import com.google.inject.Scopes;
import com.google.inject.matcher.Matchers;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import com.google.inject.multibindings.ProvidesIntoSet;
import com.google.inject.name.Names;
import com.google.inject.util.Modules;
import io.gameloop.GameLoopException;
import io.gameloop.GameSystem;
import io.gameloop.IGameElement;
import io.gameloop.IGameLoop;
import io.gameloop.IGameRegistry;
import io.gameloop.IGameTickable;
import io.gameloop.IUpdateable;
import io.gameloop.inject.GameLoopElement;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.aopalliance.intercept.MethodInterceptor;
import org.junit.jupiter.api.Test;

/** Each way to bind a system ticks it once, or says why not. */
class BindingsTest extends InjectorFixture {
  @Test
  void aListedSystemIsTheSingletonThatIsInjected() {
    Injector game = started(systems(Unscoped.class), systems(Unscoped.class));

    assertThat(frame(game)).containsExactly(game.getInstance(Unscoped.class));
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSystemBehindSeveralLinksTicksOnce() {
    Injector game =
        started(
            binder -> {
              binder.bind(Service.class).to(Scoped.class);
              binder.bind(OtherService.class).to(Scoped.class);
            });

    assertThat(frame(game)).containsExactly(game.getInstance(Service.class));
    assertThat(warnings).isEmpty();
  }

  @Test
  void aScopedLinkMakesAnUnscopedClassASingleton() {
    Injector game =
        started(binder -> binder.bind(Service.class).to(Unscoped.class).in(Singleton.class));

    assertThat(frame(game)).containsExactly(game.getInstance(Service.class));
  }

  @Test
  void aScopedLinkFailsIfItsClassIsAlsoInjectedDirectly() {
    Module link = binder -> binder.bind(Service.class).to(Unscoped.class).in(Singleton.class);

    assertThatThrownBy(() -> started(link, systems(NeedsUnscoped.class)))
        .hasMessageContainingAll("Unscoped", "is not a singleton");
  }

  @Test
  void twoScopedLinksToOneSystemFail() {
    assertThatThrownBy(() -> started(twoLinksTo(Unscoped.class)))
        .hasMessageContainingAll("Unscoped", "ticks twice", "Add @Singleton");
  }

  @Test
  void twoScopedLinksToOnePlainElementWarn() {
    assertThat(frame(started(twoLinksTo(Plain.class)))).hasSize(2);
    assertThat(warnings).singleElement().asString().contains("Plain", "ticks twice");
  }

  @Test
  void theWrongInstanceNeverTicks() {
    Module bound = binder -> binder.bind(IGameTickable.class).to(Unscoped.class);

    assertThatThrownBy(() -> started(bound, systems(NeedsUnscoped.class)))
        .isInstanceOf(GameLoopException.class)
        .hasMessageContainingAll("Unscoped", "not be the one you inject", "Add @Singleton");
  }

  @Test
  void anUnscopedElementWithoutTheAnnotationIsLeftAlone() {
    assertThat(frame(started(binder -> binder.bind(Plain.class)))).isEmpty();
    assertThat(warnings).isEmpty();
  }

  @Test
  void anInstanceTicksWhateverItIsBoundAs() {
    Plain instance = plain();

    Injector game = started(binder -> binder.bind(Service.class).toInstance(instance));

    assertThat(frame(game)).containsExactly(instance);
    assertThat(warnings).isEmpty();
  }

  @Test
  void eagerConstructorAndProviderBindingsTick() throws Exception {
    var constructor = Plain.class.getDeclaredConstructor();
    Provider<Plain> provider = this::plain;

    Injector game =
        started(
            binder -> {
              binder.bind(Unscoped.class).asEagerSingleton();
              binder.bind(Service.class).toConstructor(constructor).in(Scopes.SINGLETON);
              binder.bind(IGameTickable.class).toProvider(provider).in(Singleton.class);
            });

    assertThat(frame(game))
        .containsExactlyInAnyOrder(
            game.getInstance(Unscoped.class),
            game.getInstance(Service.class),
            game.getInstance(IGameTickable.class));
    assertThat(warnings).isEmpty();
  }

  @Test
  void theAnnotationOnAProviderMethodCountsEvenBehindALink() {
    Plain first = plain();
    Module module =
        new AbstractModule() {
          @Override
          protected void configure() {
            bind(IGameTickable.class).to(Key.get(Plain.class, Names.named("z")));
          }

          @Provides
          @Singleton
          @Named("z")
          @GameSystem(priority = 300)
          Plain early() {
            return first;
          }

          @Provides
          @Singleton
          @Named("a")
          Plain late() {
            return plain();
          }

          @Provides
          @Singleton
          @Named("off")
          @GameSystem(autoRegister = false)
          Plain leftAlone() {
            return plain();
          }
        };

    assertThat(frame(started(module))).hasSize(2).startsWith(first);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anUnscopedProviderMethodOfASystemFailsNamingTheMethod() {
    Module module =
        new AbstractModule() {
          @Provides
          @GameSystem
          Plain spawner() {
            return plain();
          }
        };

    assertThatThrownBy(() -> started(module)).hasMessageContainingAll("Plain", "spawner()");
  }

  @Test
  void anAnnotatedProviderMethodTicksWhateverItsReturnType() {
    Module module =
        new AbstractModule() {
          @Provides
          @Singleton
          @GameSystem
          Service service() {
            return plain();
          }
        };

    assertThat(frame(started(module))).hasSize(1);
  }

  @Test
  void anElementHiddenByItsReturnTypeIsWarnedOfOnceItIsBuilt() {
    Injector game =
        started(
            new AbstractModule() {
              @Provides
              @Singleton
              Service service() {
                return plain();
              }
            });

    game.getInstance(Service.class);

    assertThat(frame(game)).isEmpty();
    assertThat(warnings).singleElement().asString().contains("Plain", "provided as", "Service");
  }

  @Test
  void aProviderThatReturnsNullIsPassedOver() {
    Provider<Plain> nothing = () -> null;

    assertThat(frame(started(b -> b.bind(Plain.class).toProvider(nothing).in(Singleton.class))))
        .isEmpty();
  }

  @Test
  void multiboundSystemsTickOnceInOrderOfClassName() {
    Injector game =
        started(
            binder -> {
              var set = Multibinder.newSetBinder(binder, IGameElement.class);
              set.addBinding().to(Unscoped.class).in(Singleton.class);
              set.addBinding().to(Scoped.class);
              set.addBinding().toInstance(plain());
            });

    List<Object> ticked = frame(game);

    assertThat(ticked).hasExactlyElementsOfTypes(Plain.class, Scoped.class, Unscoped.class);
    assertThat(ticked)
        .containsExactlyInAnyOrderElementsOf(game.getInstance(new Key<Set<IGameElement>>() {}));
    assertThat(warnings).isEmpty();
  }

  @Test
  void anUnscopedMemberOfTheSetOfElementsIsWarnedOf() {
    started(b -> Multibinder.newSetBinder(b, IGameElement.class).addBinding().to(Plain.class));

    assertThat(warnings).singleElement().asString().contains("Plain", "not a singleton");
  }

  @Test
  void tiesInAMapBinderGoByKey() {
    Plain a = plain();
    Plain b = plain();

    Injector game =
        started(
            binder -> {
              var map = MapBinder.newMapBinder(binder, String.class, Service.class);
              map.addBinding("b").toInstance(b);
              map.addBinding("a").toInstance(a);
            });

    assertThat(frame(game)).containsExactly(a, b);
  }

  @Test
  void anOptionalBindersDefaultTicksOnlyIfNotOverridden() {
    Module fallback =
        b -> OptionalBinder.newOptionalBinder(b, Service.class).setDefault().to(Scoped.class);
    Module actual =
        b -> OptionalBinder.newOptionalBinder(b, Service.class).setBinding().to(OtherScoped.class);

    assertThat(frame(started(fallback))).hasExactlyElementsOfTypes(Scoped.class);
    assertThat(frame(started(fallback, actual))).hasExactlyElementsOfTypes(OtherScoped.class);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anExposedSystemTicksAndAnUnexposedOneIsWarnedOf() {
    Injector game =
        started(
            new PrivateModule() {
              @Override
              protected void configure() {
                bind(Service.class).to(Scoped.class);
                bind(Scoped.class);
                bind(OtherScoped.class);
                expose(Service.class);
              }
            });

    assertThat(frame(game)).containsExactly(game.getInstance(Service.class));
    assertThat(warnings).singleElement().asString().contains("OtherScoped", "Expose");
  }

  @Test
  void anEagerSystemOfAPrivateModuleThatExposesNothingIsWarnedOf() {
    started(binder -> binder.newPrivateBinder().bind(Plain.class).asEagerSingleton());

    assertThat(warnings).singleElement().asString().contains("Plain", "PrivateModule");
  }

  @Test
  void aJustInTimeDependencyTicks() {
    Injector game = started(systems(NeedsScoped.class));

    assertThat(frame(game)).hasExactlyElementsOfTypes(NeedsScoped.class, Scoped.class);
  }

  static class LooksUp extends Plain {
    @Inject
    LooksUp(Injector injector) {
      injector.getInstance(Scoped.class);
    }
  }

  @Test
  void aSingletonThatASystemLooksUpWhileItIsBuiltTicks() {
    assertThat(frame(started(systems(LooksUp.class))))
        .hasExactlyElementsOfTypes(LooksUp.class, Scoped.class);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSingletonFirstAskedForAfterTheStartIsWarnedOfUnlessAddedByHand() {
    Injector game = started();

    game.getInstance(Scoped.class);
    game.getInstance(IGameLoop.class).add(game.getInstance(OtherScoped.class));

    assertThat(frame(game)).hasExactlyElementsOfTypes(OtherScoped.class);
    assertThat(warnings).singleElement().asString().contains("$Scoped", "after the start");
  }

  @GameSystem(priority = 300)
  static class Urgent extends Plain {}

  @Test
  void anInterceptedSystemKeepsItsAnnotationAndItsAdvice() {
    AtomicInteger advised = new AtomicInteger();
    MethodInterceptor advice =
        call -> {
          advised.incrementAndGet();
          return call.proceed();
        };

    Injector game =
        started(
            systems(Plain.class, Urgent.class),
            binder ->
                binder.bindInterceptor(
                    Matchers.subclassesOf(Urgent.class),
                    method -> method.getName().equals("tick"),
                    advice));

    assertThat(frame(game))
        .containsExactly(game.getInstance(Urgent.class), game.getInstance(Plain.class));
    assertThat(advised).hasValue(1);
  }

  @Test
  void guicesStrictModesAreMet() {
    Injector game =
        started(
            binder -> {
              binder.requireExplicitBindings();
              binder.requireExactBindingAnnotations();
              binder.disableCircularProxies();
              binder.bind(Service.class).to(Scoped.class);
            },
            systems(Plain.class));
    start(game.createChildInjector(new GameScopeModule(), systems(OtherScoped.class)));

    assertThat(frame(game)).hasExactlyElementsOfTypes(Plain.class, Scoped.class, OtherScoped.class);
    assertThat(warnings).isEmpty();
  }

  @Test
  void explicitBindingsAllowAScopedLinkAndAnExposedOne() {
    Injector game =
        started(
            binder -> {
              binder.requireExplicitBindings();
              binder.bind(Service.class).to(Unscoped.class).in(Singleton.class);
              PrivateBinder hidden = binder.newPrivateBinder();
              hidden.bind(OtherService.class).to(Scoped.class);
              hidden.expose(OtherService.class);
            });

    assertThat(frame(game)).hasExactlyElementsOfTypes(Scoped.class, Unscoped.class);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSystemExposedThroughTwoPrivateModulesTicksOnce() {
    Injector game =
        started(
            binder -> {
              PrivateBinder outer = binder.newPrivateBinder();
              PrivateBinder inner = outer.newPrivateBinder();
              inner.bind(Scoped.class);
              inner.expose(Scoped.class);
              outer.expose(Scoped.class);
            });

    assertThat(frame(game)).hasSize(1);
    assertThat(warnings).isEmpty();
  }

  @ImplementedBy(Weather.class)
  interface Climate {}

  @Singleton
  static class Weather extends Plain implements Climate {}

  @Test
  void anImplementedBySystemTicksOnce() {
    assertThat(frame(started(binder -> binder.bind(Climate.class)))).hasSize(1);
    assertThat(warnings).isEmpty();
  }

  @Test
  void providerMethodsIntoASetTickInOrderOfTheirNames() {
    Plain a = plain();
    Plain b = plain();
    Module module =
        new AbstractModule() {
          @ProvidesIntoSet
          @Singleton
          IGameElement second() {
            return b;
          }

          @ProvidesIntoSet
          @Singleton
          IGameElement first() {
            return a;
          }
        };

    assertThat(frame(started(module))).containsExactly(a, b);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anOverrideTicksInPlaceOfTheOriginal() {
    Plain fake = plain();

    Injector game =
        started(
            Modules.override(new GameLoopModule(), systems(Plain.class))
                .with(binder -> binder.bind(Plain.class).toInstance(fake)));

    assertThat(frame(game)).containsExactly(fake);
  }

  @GameSystem
  @Singleton
  static class NoElement {}

  @Test
  void anAnnotatedClassThatIsNoElementFails() {
    assertThatThrownBy(() -> started(binder -> binder.bind(NoElement.class)))
        .hasMessageContainingAll("NoElement", "not an IGameElement");
  }

  @Singleton
  static class AddsItself extends GameLoopElement implements IUpdateable {
    @Inject Journal journal;

    @Inject
    AddsItself(IGameRegistry registry) {
      super(registry);
      tryRegister();
    }

    @Override
    public void onUpdate() {
      journal.ticked.add(this);
    }
  }

  @Test
  void aSingletonThatAddsItselfTicksOnce() {
    assertThat(frame(started(systems(AddsItself.class)))).hasSize(1);
  }

  private static Module twoLinksTo(Class<? extends Plain> type) {
    return binder -> {
      binder.bind(Service.class).to(type).in(Singleton.class);
      binder.bind(OtherService.class).to(type).in(Singleton.class);
    };
  }

  @GameSystem
  abstract static class Brain extends Plain {}

  @Singleton
  static class EasyBrain extends Brain {}

  @Singleton
  static class HardBrain extends Brain {}

  static class UnscopedBrain extends Brain {}

  private static OptionalBinder<Brain> brain(Binder binder) {
    return OptionalBinder.newOptionalBinder(binder, Brain.class);
  }

  @Test
  void anOptionalBinderOfAnAbstractSystemTicksTheSingletonThatWins() {
    Module easy = b -> brain(b).setDefault().to(EasyBrain.class);
    Module hard = b -> brain(b).setBinding().to(HardBrain.class);
    Module scopedLink = b -> brain(b).setBinding().to(UnscopedBrain.class).in(Singleton.class);
    Module instance = b -> brain(b).setBinding().toInstance(new HardBrain());

    assertThat(frame(started(easy))).hasExactlyElementsOfTypes(EasyBrain.class);
    assertThat(frame(started(easy, hard))).hasExactlyElementsOfTypes(HardBrain.class);
    assertThat(frame(started(easy, scopedLink))).hasExactlyElementsOfTypes(UnscopedBrain.class);
    assertThat(frame(started(easy, instance))).hasExactlyElementsOfTypes(HardBrain.class);
    assertThat(frame(started(easy, b -> b.bind(Service.class).to(Brain.class))))
        .hasExactlyElementsOfTypes(EasyBrain.class);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anOptionalBinderThatIsExposedTicks() {
    Module hidden =
        new PrivateModule() {
          @Override
          protected void configure() {
            brain(binder()).setDefault().toInstance(new EasyBrain());
            expose(Brain.class);
          }
        };

    assertThat(frame(started(hidden))).hasExactlyElementsOfTypes(EasyBrain.class);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anOptionalBinderWhoseWinnerIsUnscopedNamesThatClass() {
    assertThatThrownBy(() -> started(b -> brain(b).setDefault().to(UnscopedBrain.class)))
        .hasMessageContainingAll("$UnscopedBrain", "is not a singleton")
        .hasMessageNotContaining("$Brain has")
        .hasMessageNotContaining("$Brain (bound");
  }

  @Test
  void optionalBindersOfOneClassTieByTheirNames() {
    Plain y = plain();
    Plain z = plain();
    Module named =
        b -> {
          OptionalBinder.newOptionalBinder(b, Key.get(Plain.class, Names.named("z")))
              .setDefault()
              .toInstance(z);
          OptionalBinder.newOptionalBinder(b, Key.get(Plain.class, Names.named("y")))
              .setDefault()
              .toInstance(y);
        };

    assertThat(frame(started(named))).containsExactly(y, z);
  }
}
