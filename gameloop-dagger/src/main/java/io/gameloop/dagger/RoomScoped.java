package io.gameloop.dagger;

import jakarta.inject.Scope;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** One instance for each room: the scope of a component that installs {@link GameRoomModule}. */
@Scope
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface RoomScoped {}
