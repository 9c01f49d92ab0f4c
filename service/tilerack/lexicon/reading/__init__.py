"""The layouts of users' word lists."""
