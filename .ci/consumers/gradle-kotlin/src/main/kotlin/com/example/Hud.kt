package com.example

import jakarta.inject.Inject
import jakarta.inject.Singleton

@Singleton
internal class Hud @Inject constructor() : Ticker()
