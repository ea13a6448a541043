package io.gameloop.dagger;

import jakarta.inject.Scope;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * The scope of a component that installs {@link GameRoomModule}. A binding in this scope has one
 * instance for each room.
 */
@Scope
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface RoomScoped {}
