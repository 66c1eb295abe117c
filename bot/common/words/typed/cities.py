"""Lists large cities that no time zone is named for.

Babel adds each language's names for those that have one.
"""

CITIES = {
    "Africa/Accra": "Kumasi",
    "Africa/Cairo": "Alexandria, Giza",
    "Africa/Casablanca": "Fez, Marrakesh, Rabat, Tangier",
    "Africa/Johannesburg": "Cape Town, Durban, Pretoria, Soweto",
    "Africa/Lagos": "Abuja, Ibadan, Kano, Port Harcourt",
    "Africa/Nairobi": "Mombasa",
    "America/Argentina/Buenos_Aires": "La Plata, Mar del Plata, Rosario",
    "America/Bahia": "Salvador",
    "America/Bogota": "Barranquilla, Cali, Cartagena, Medellín",
    "America/Caracas": "Maracaibo, Valencia",
    "America/Chicago": (
        "Austin, Birmingham, Dallas, Fort Worth, Houston, Kansas City, Memphis, Milwaukee, Minneapolis, "
        "Nashville, New Orleans, Oklahoma City, Omaha, San Antonio, St Louis, Tulsa"
    ),
    "America/Costa_Rica": "San José",
    "America/Denver": "Albuquerque, Colorado Springs, El Paso, Salt Lake City",
    "America/Edmonton": "Calgary",
    "America/Fortaleza": "João Pessoa, Natal, São Luís, Teresina",
    "America/Guayaquil": "Quito",
    "America/La_Paz": "Cochabamba, Santa Cruz de la Sierra",
    "America/Lima": "Arequipa",
    "America/Los_Angeles": (
        "Fresno, Las Vegas, Oakland, Portland, Reno, Sacramento, San Diego, San Francisco, San Jose, Seattle"
    ),
    "America/Mexico_City": "Guadalajara, León, Puebla, Querétaro, Toluca",
    "America/New_York": (
        "Atlanta, Baltimore, Boston, Brooklyn, Buffalo, Charlotte, Cincinnati, Cleveland, "
        "Columbus, Jacksonville, Miami, New York City, NYC, Orlando, Philadelphia, Pittsburgh, Raleigh, "
        "Tampa, Washington DC"
    ),
    "America/Phoenix": "Tucson",
    "America/Santiago": "Concepción, Valparaíso",
    "America/Sao_Paulo": (
        "Belo Horizonte, Brasília, Campinas, Curitiba, Florianópolis, Goiânia, Guarulhos, Porto Alegre, "
        "Rio de Janeiro"
    ),
    "America/Toronto": "Ottawa, Québec",
    "Asia/Almaty": "Astana",
    "Asia/Dhaka": "Chattogram, Chittagong",
    "Asia/Dubai": "Abu Dhabi",
    "Asia/Ho_Chi_Minh": "Da Nang, Hanoi",
    "Asia/Jakarta": "Bandung, Medan, Surabaya",
    "Asia/Karachi": "Faisalabad, Hyderabad, Islamabad, Lahore, Peshawar, Rawalpindi",
    "Asia/Kolkata": (
        "Ahmedabad, Bangalore, Bengaluru, Bombay, Chennai, Delhi, Hyderabad, Jaipur, Kanpur, Lucknow, "
        "Mumbai, Nagpur, New Delhi, Pune, Surat"
    ),
    "Asia/Manila": "Cebu City, Davao, Quezon City",
    "Asia/Qatar": "Doha",
    "Asia/Riyadh": "Jeddah, Mecca",
    "Asia/Seoul": "Busan, Daegu, Incheon",
    "Asia/Shanghai": (
        "Beijing, Chengdu, Dongguan, Guangzhou, Hangzhou, Nanjing, Peking, Pequim, Pekín, Shenyang, "
        "Shenzhen, Tianjin, Wuhan, Xi'an"
    ),
    "Asia/Taipei": "Kaohsiung, Taichung",
    "Asia/Tehran": "Isfahan, Mashhad",
    "Asia/Tokyo": "Fukuoka, Kobe, Kyoto, Nagoya, Osaka, Sapporo, Yokohama",
    "Australia/Brisbane": "Gold Coast",
    "Europe/Amsterdam": "Eindhoven, Rotterdam, The Hague, Utrecht",
    "Europe/Athens": "Thessaloniki",
    "Europe/Berlin": (
        "Bonn, Bremen, Cologne, Dortmund, Dresden, Düsseldorf, Essen, Frankfurt, Hamburg, Hannover, Köln, "
        "Leipzig, München, Munich, Nuremberg, Nürnberg, Stuttgart"
    ),
    "Europe/Brussels": "Antwerp, Ghent",
    "Europe/Dublin": "Cork",
    "Europe/Istanbul": "Ankara, Antalya, Bursa, Izmir",
    "Europe/Kyiv": "Dnipro, Kharkiv, Lviv, Odesa",
    "Europe/Lisbon": "Porto",
    "Europe/London": (
        "Birmingham, Bristol, Cardiff, Edinburgh, Glasgow, Leeds, Liverpool, Manchester, Sheffield"
    ),
    "Europe/Madrid": "Barcelona, Bilbao, Málaga, Murcia, Palma, Sevilla, Seville, Valencia, Zaragoza",
    "Europe/Moscow": "Kazan, Nizhny Novgorod, Saint Petersburg",
    "Europe/Oslo": "Bergen",
    "Europe/Paris": "Bordeaux, Lille, Lyon, Marseille, Nantes, Nice, Strasbourg, Toulouse",
    "Europe/Prague": "Brno",
    "Europe/Rome": "Bologna, Florence, Genoa, Milan, Milano, Naples, Palermo, Turin",
    "Europe/Stockholm": "Gothenburg, Malmö",
    "Europe/Vienna": "Graz, Innsbruck, Linz, Salzburg",
    "Europe/Warsaw": "Gdańsk, Kraków, Łódź, Poznań, Wrocław",
    "Europe/Zurich": "Basel, Bern, Geneva, Genf, Lausanne",
    "Pacific/Auckland": "Christchurch, Wellington",
}
