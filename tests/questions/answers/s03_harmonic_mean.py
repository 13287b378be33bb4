RIGHT = {
    "03.1": ["photo_sorting_rate = 14.4", "photo_sorting_rate = 1 / 0.0694"],
    "03.2": ['needs_harmonic_mean = ("d", "a")'],
    "03.3": [
        """
def mean_of_rates(rates):
    try:
        return len(rates) / sum(1 / rate for rate in rates)
    except ZeroDivisionError:
        return 0
""",
        "mean_of_rates = lambda rates: 1 / np.mean(1 / rates)",
        """
from statistics import mean

def harmonic_mean(values):
    return 1 / mean(1 / value for value in values)

def mean_of_rates(rates):
    return harmonic_mean(rates) if all(rates) else 0
""",
    ],
    "03.4": ["foggy_poles_mean = 7"],
    "03.5": [
        "route_average_speed = lambda d, s: d.sum() / (d / s).sum()",
        """
def route_average_speed(distances, speeds):
    times = [distances[i] / speeds[i] for i in range(len(speeds))]
    return round(np.average(speeds, weights=times), 2)
""",
    ],
    "03.6": ["second_half_rate = 1 / (2 / 10 - 1 / 6)"],
    "03.7": ['best_lab_upgrade = "b"'],
    "03.8": ["fire_camera_means = dict(arithmetic=0.48, harmonic=36 / 320)"],
    "03.9": ["best_reachable_mean = 0.4"],
}

WRONG = {
    "03.8": [
        ("fire_camera_means = dict(arithmetic=0.11, harmonic=0.48)", "Used the arithmetic mean"),
        (
            "fire_camera_means = dict(arithmetic=0.48, harmonic=8.89)",
            "Left out the last reciprocal",
        ),
    ],
    "03.9": [
        ("best_reachable_mean = 0.625", "Used the arithmetic mean"),
        ("best_reachable_mean = 0.353", "Kept the present recall"),
        ("best_reachable_mean = 0.5", "Let the recall grow without limit"),
    ],
    "03.1": [
        ("photo_sorting_rate = 22.5", "Used the arithmetic mean"),
        ("photo_sorting_rate = 9 * 36 / (9 + 36)", "Gave half of the harmonic mean"),
        ("photo_sorting_rate = 14", "Rounded too far"),
    ],
    "03.2": [
        (
            'needs_harmonic_mean = ["a", "c"]',
            "Used the harmonic mean where the arithmetic mean fits",
        ),
        ('needs_harmonic_mean = ["a"]', "Missed a case that needs the harmonic mean"),
    ],
    "03.3": [
        ("mean_of_rates = lambda r: len(r) / sum(1 / (x + 0.001) for x in r)", ""),
        ("mean_of_rates = lambda r: 0 if 0 in r else len(r) / sum(1 // x for x in r)", ""),
        ("mean_of_rates = lambda r: sum(r) / len(r)", "Used the arithmetic mean"),
        (
            "mean_of_rates = lambda r: 1 / sum(1 / x for x in r)",
            "Added the reciprocals without averaging them",
        ),
        ("mean_of_rates = lambda r: 2 / sum(1 / x for x in r)", "Works for two values only"),
        ("mean_of_rates = lambda r: np.mean(1 / np.array(r))", "Left out the last reciprocal"),
        (
            "mean_of_rates = lambda r: len(r) / sum(1 / float(x) for x in r)",
            "Undefined where there is a result",
        ),
        (
            """
def mean_of_rates(rates):
    times = [1 / rate for rate in rates if rate > 0]
    return len(times) / sum(times) if times else 0
""",
            "Skipped the zeros",
        ),
        ("from course_lib import harmonic_mean as mean_of_rates", "Called the library"),
        ("from statistics import harmonic_mean as mean_of_rates", "Called the library"),
        ("from scipy import stats\nmean_of_rates = lambda r: stats.hmean(r)", "Called the library"),
        (
            "from scipy.stats import pmean\nmean_of_rates = lambda r: pmean(r, -1)",
            "Called the library",
        ),
    ],
    "03.4": [
        ("foggy_poles_mean = 3.5", "Gave half of the harmonic mean"),
        ("foggy_poles_mean = 3.5 / 2", "Halved instead of doubled"),
    ],
    "03.5": [
        (
            "route_average_speed = lambda d, s: sum(d) / sum(1 / x for x in s)",
            "Distances used in one place only",
        ),
        ("route_average_speed = lambda d, s: sum(d) / (d[-1] / s[-1])", ""),
        ("route_average_speed = lambda d, s: sum(d) // sum(a / b for a, b in zip(d, s))", ""),
        ("route_average_speed = lambda d, s: np.average(s, weights=d)", "Used the arithmetic mean"),
        ("route_average_speed = lambda d, s: 1 / np.mean(1 / s)", "Assumed equal distances"),
        (
            """
def route_average_speed(distances, speeds):
    hours = 0
    for distance, speed in zip(distances, speeds):
        hours += distance / speed
    return len(speeds) / hours
""",
            "Distances used in one place only",
        ),
    ],
    "03.6": [
        ("second_half_rate = 14", "Used the arithmetic mean"),
        ("second_half_rate = 2 / 10 - 1 / 6", "Left out the last reciprocal"),
    ],
    "03.7": [
        ('best_lab_upgrade = "a"', "Used the arithmetic mean"),
        ('best_lab_upgrade = "c"', "Used the arithmetic mean"),
    ],
}
